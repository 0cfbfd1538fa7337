#include "rules/mask_kernel.h"

#include "rules/moves.h"

#include <string.h>

/* As legal_actions, which spends most of its time on their order. */
HOT_INLINE int unsorted_actions(const Position *position, Action actions[MAX_ACTIONS]) {
    if (position->phase == PHASE_PLACE)
        return legal_actions(position, actions);
    if (position_lacks_type(position, WHITE) || position_lacks_type(position, BLACK))
        return 0;
    Sight sight;
    sight_init(&sight, position);
    return moves_generate(position, &sight, actions);
}

void THIS_PATH(mask_kernel)(const Position *position, bool legal[ACTION_NUMBERS]) {
    Action actions[MAX_ACTIONS];
    int count = unsorted_actions(position, actions);
    memset(legal, 0, ACTION_NUMBERS);
    for (int i = 0; i < count; i++)
        legal[action_number(actions[i])] = true;
}
