/* Numbers without gaps for all actions that some position allows: moves by source and target, then
 * placements by type and point, then the pass. Users' models depend on them: never change them. */
#ifndef TZAAR_RULES_NUMBERING_H
#define TZAAR_RULES_NUMBERING_H

#include "rules/action.h"

enum { ACTION_NUMBERS = 1141, NO_NUMBER = -1 };

/* NO_NUMBER for NO_ACTION, and for a move between points that no line joins. */
int action_number(Action action);

/* For a number from 0 to ACTION_NUMBERS - 1. */
Action action_of_number(int number);

#endif
