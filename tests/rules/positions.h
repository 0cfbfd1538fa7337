/* Positions for tests, and their exact values. */
#ifndef TZAAR_TESTS_RULES_POSITIONS_H
#define TZAAR_TESTS_RULES_POSITIONS_H

#include "rules/action.h"

Position position_of(const char *text);

/* From stacks and their points, as in "Za1 2tb3", and the side and phase, as in "w 1". */
Position position_with(const char *stacks, const char *side_and_phase);

/* An unfinished position of random play from a random start, with at most this many stacks. */
Position position_after_random_play(Random *random, int stacks);

/* An unfinished position of this many stacks, strewn near each other. */
Position position_strewn(Random *random, int stacks);

Position position_image(const Position *position, int symmetry);

/* By plain minimax: SCORE_WIN - N if the mover wins in N actions, or the negative if it loses. */
int exact_score(const Position *position);

/* The same, for the side that plays this turn, and counted from before it. */
int exact_score_of_turn(const Position *position, Turn turn);

#endif
