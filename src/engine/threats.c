#include "engine/threats.h"

#include "search/win_kernel.h"

Threats threats_by(const Position *position, Colour attacker) {
    Threats threats = {0};
    if (position->phase == PHASE_PLACE || position_is_over(position))
        return threats;
    Position supposed = *position;
    if (attacker != position->mover) {
        supposed.mover = attacker;
        supposed.phase = PHASE_FIRST;
    }
    Action actions[MAX_ACTIONS];
    int count = legal_actions(&supposed, actions);
    for (int i = 0; i < count; i++)
        if (actions[i] != PASS && stack_colour(supposed.stacks[action_to(actions[i])]) != attacker)
            threats.captures[threats.capture_count++] = actions[i];
    if (count)
        threats.win = ON_PATH(CPU_AUTO, find_winning_turn)(&supposed);
    return threats;
}
