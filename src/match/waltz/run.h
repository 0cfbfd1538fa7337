/* Asks a Waltz binary for one turn. Waltz has no protocol: it is run once for each turn, on a file
 * that holds the position and that it overwrites with its answer. */
#ifndef TZAAR_MATCH_WALTZ_RUN_H
#define TZAAR_MATCH_WALTZ_RUN_H

#include "rules/action.h"

/* A taller stack overruns its arrays. */
enum { WALTZ_MAX_HEIGHT = 14 };

typedef struct {
    const char *program;
    int ai;
    int seconds;
} Waltz;

bool waltz_has_ai(int ai);

/* Gives a legal, whole turn. The game must not be over. */
bool waltz_run(const Waltz *waltz, const Position *position, Turn *turn, Error *error);

/* Whether the program runs, and answers a trivial position as Waltz does. */
bool waltz_try(const Waltz *waltz, Error *error);

#endif
