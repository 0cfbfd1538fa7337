#include "search/win_kernel.h"

#include "search/threats.h"

Turn THIS_PATH(find_winning_turn)(const Position *position) {
    Sight sight;
    sight_init(&sight, position);
    int length = actions_to_win(position, &sight, actions_left(position));
    Action actions[MAX_ACTIONS];
    int count = length ? moves_generate(position, &sight, actions) : 0;
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, position, actions[i]);
        if (length == 1 && is_won_by(&child, position->mover))
            return (Turn){actions[i], NO_ACTION};
        Action second = length == 2 ? THIS_PATH(find_winning_turn)(&child).first : NO_ACTION;
        if (second != NO_ACTION)
            return (Turn){actions[i], second};
    }
    return (Turn){NO_ACTION, NO_ACTION};
}
