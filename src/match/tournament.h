/* Plays a match: hands games to free arbiters, and stores and counts each result. */
#ifndef TZAAR_MATCH_TOURNAMENT_H
#define TZAAR_MATCH_TOURNAMENT_H

#include "match/settings/settings.h"

/* Prints the progress and the standings, and returns the exit code. It may fill in the seed and the
 * engines' names. */
int tournament_run(Settings *settings);

#endif
