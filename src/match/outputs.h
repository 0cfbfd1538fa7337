/* The files that a match or a report writes. No slip of a flag may cost a file of games. */
#ifndef TZAAR_MATCH_OUTPUTS_H
#define TZAAR_MATCH_OUTPUTS_H

#include "match/statistics/standings.h"

/* Whether each has a file of its own, and -json and -html could be saved in place of nothing but
 * their like. */
bool outputs_check(const Settings *settings, Error *error);

/* Does nothing without -json. */
bool outputs_save_json(const Settings *settings, const Standings *standings, Error *error);

#endif
