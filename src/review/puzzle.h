/* Puzzles: proved wins in two to four turns that few turns achieve. */
#ifndef TZAAR_REVIEW_PUZZLE_H
#define TZAAR_REVIEW_PUZZLE_H

#include "review/assessor.h"

enum { MAX_ALTERNATIVES = 2 };

typedef struct {
    Continuation solution;               /* both sides' turns, to the end of the game */
    Turn alternatives[MAX_ALTERNATIVES]; /* the other first turns that win */
    int alternative_count;
    int rating; /* of a player who solves it half of the time */
} Puzzle;

/* Whether the position is a puzzle for the side to move. The assessor needs `nodes`, and no
 * `time`. The answer does not depend on what its searcher did before. */
bool puzzle_find(const Assessor *assessor, const Position *position, Puzzle *puzzle);

#endif
