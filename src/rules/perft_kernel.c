#include "rules/perft_kernel.h"

#include "rules/moves.h"

HOT_INLINE bool is_decided(const Position *position) {
    return position_lacks_type(position, WHITE) || position_lacks_type(position, BLACK);
}

uint64_t THIS_PATH(perft_kernel)(const Position *position, int depth) {
    if (is_decided(position))
        return 0;
    if (depth == 1)
        return (uint64_t)moves_count(position);
    Sight sight;
    sight_init(&sight, position);
    Action actions[MAX_ACTIONS];
    int count = moves_generate(position, &sight, actions);
    uint64_t sum = 0;
    if (depth == 2) {
        /* A loop of its own lets the compiler drop all of the child that counting does not read. */
        for (int i = 0; i < count; i++) {
            Position leaf;
            moves_make(&leaf, position, actions[i]);
            sum += is_decided(&leaf) ? 0 : (uint64_t)moves_count(&leaf);
        }
        return sum;
    }
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, position, actions[i]);
        sum += THIS_PATH(perft_kernel)(&child, depth - 1);
    }
    return sum;
}
