/* Actions and turns: which are legal, and what they do. */
#ifndef TZAAR_RULES_ACTION_H
#define TZAAR_RULES_ACTION_H

#include "rules/action_code.h"
#include "rules/position.h"

/* One or two actions of one player: a whole turn, or either half of one. */
typedef struct {
    Action first;
    Action second; /* or NO_ACTION */
} Turn;

/* Lists the legal actions in the order of their text, with the pass last, and returns their count.
 * A finished game has none. */
int legal_actions(const Position *position, Action actions[MAX_ACTIONS]);

/* Says why an action is illegal, as in "c3 (height 1) cannot capture d4 (height 2)". */
bool action_check(const Position *position, Action action, Error *error);

/* Plays a legal action. The mover changes just when the turn is over, as it is after a winning
 * first action. */
void action_play(Position *position, Action action);

/* Checks and plays a turn, or changes nothing. A lone first action leaves the turn half played, in
 * PHASE_SECOND. A pass after the opening or after a winning first action is dropped from `turn`. */
bool turn_play(Position *position, Turn *turn, Error *error);

/* The rest of the mover's turn, each action drawn evenly. The game must not be over. */
Turn turn_random(const Position *position, Random *random);

#endif
