#include "search/win_kernel.h"

#include "rules/moves.h"

/* An action touches two points, so it takes at most twelve captures from the opponent. */
static bool is_far_from_a_win(const Position *position, int actions) {
    Position reply = *position;
    reply.mover = opponent(position->mover);
    reply.phase = PHASE_FIRST;
    for (PieceType type = TZAAR; type < TYPES; type++)
        if (set_size(position_showing(position, reply.mover, type)) <= actions)
            return false;
    return moves_count(&reply) > 2 * DIRECTIONS * actions;
}

Turn THIS_PATH(find_winning_turn)(const Position *position) {
    Turn found = {NO_ACTION, NO_ACTION};
    bool last = position->phase != PHASE_FIRST;
    if (is_far_from_a_win(position, last ? 1 : 2))
        return found;
    Sight sight;
    sight_init(&sight, position);
    Action actions[MAX_ACTIONS];
    int count = moves_generate(position, &sight, actions);
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, position, actions[i]);
        if (position_lacks_type(&child, opponent(position->mover)) ||
            (last && !position_lacks_type(&child, position->mover) && moves_count(&child) == 0))
            return (Turn){actions[i], NO_ACTION};
        if (!last && found.first == NO_ACTION) {
            Action second = THIS_PATH(find_winning_turn)(&child).first;
            if (second != NO_ACTION)
                found = (Turn){actions[i], second};
        }
    }
    return found;
}
