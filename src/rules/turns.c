#include "rules/turns.h"

#include <stddef.h>

typedef struct {
    const Position *position;
    PointSet captures[POINTS]; /* the targets of each point's first actions */
} Choices;

static bool leave_same_position(const Position *position, Turn legal, Turn other) {
    Position after_other = *position;
    if (!turn_play(&after_other, &other, NULL))
        return false;
    Position after_legal = *position;
    action_play(&after_legal, legal.first);
    action_play(&after_legal, legal.second);
    return position_equal(&after_legal, &after_other);
}

/* An action empties its source for good, and changes its target. So two turns that leave the same
 * position have the same sources and the same targets, and only three others need be tried. */
static bool repeats_earlier_turn(const Choices *choices, Turn turn) {
    if (turn.second == PASS)
        return false;
    Action crossed_first = action_move(action_from(turn.first), action_to(turn.second));
    Action crossed_second = action_move(action_from(turn.second), action_to(turn.first));
    const Turn others[] = {
        {turn.second, turn.first},
        {crossed_first, crossed_second},
        {crossed_second, crossed_first},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        Action first = others[i].first;
        if (first < turn.first &&
            set_has(choices->captures[action_from(first)], action_to(first)) &&
            leave_same_position(choices->position, turn, others[i]))
            return true;
    }
    return false;
}

void visit_legal_turns(const Position *position, TurnVisitor *visit, void *context) {
    Action firsts[MAX_ACTIONS];
    int first_count = legal_actions(position, firsts);
    Choices choices = {.position = position};
    for (int i = 0; i < first_count && position->phase == PHASE_FIRST; i++)
        choices.captures[action_from(firsts[i])] |= set_of(action_to(firsts[i]));

    for (int i = 0; i < first_count; i++) {
        Position halfway = *position;
        action_play(&halfway, firsts[i]);
        if (halfway.mover != position->mover) {
            visit(context, (Turn){firsts[i], NO_ACTION});
            continue;
        }
        Action seconds[MAX_ACTIONS];
        int second_count = legal_actions(&halfway, seconds);
        for (int j = 0; j < second_count; j++)
            if (!repeats_earlier_turn(&choices, (Turn){firsts[i], seconds[j]}))
                visit(context, (Turn){firsts[i], seconds[j]});
    }
}
