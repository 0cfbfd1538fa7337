/* Starts every engine once before game one, so that a mistake costs no game and leaves no file. */
#ifndef TZAAR_MATCH_AUDITION_H
#define TZAAR_MATCH_AUDITION_H

#include "match/roster.h"

/* Runs the loop until all have answered, and leaves them idle in the roster. It names the engines
 * that have no name yet, and warns of clocks that they cannot be told of. It also fails if anyone
 * else breaks the loop. */
bool audition(Roster *roster, Settings *settings, Error *error);

#endif
