/* Numbers without gaps for all actions that some position allows: moves by source and target, then
 * placements by type and point, then the pass. Users' models depend on them: never change them. */
#ifndef TZAAR_RULES_NUMBERING_H
#define TZAAR_RULES_NUMBERING_H

#include "rules/action.h"

enum { ACTION_NUMBERS = 1141, NO_NUMBER = -1, ACTION_SOURCES = NO_POINT + 1 };

/* For each source of an Action: the points in line with a point, all points for a piece in hand,
 * and NO_POINT for the pass. */
extern const PointSet possible_targets[ACTION_SOURCES];

/* How many of those the earlier sources have between them. */
extern const int16_t first_numbers[ACTION_SOURCES];

/* NO_NUMBER for NO_ACTION, and for a move between points that no line joins. */
static inline int action_number(Action action) {
    PointSet targets = possible_targets[action_from(action)];
    PointSet to = set_of(action_to(action));
    return targets & to ? first_numbers[action_from(action)] + set_size(targets & (to - 1))
                        : NO_NUMBER;
}

/* For a number from 0 to ACTION_NUMBERS - 1. */
Action action_of_number(int number);

#endif
