/* tzaar-match report: the standings of stored games. */
#ifndef TZAAR_MATCH_MERGE_H
#define TZAAR_MATCH_MERGE_H

#include "base/error.h"

/* Prints them, and saves them too if there is a `json_path`. */
bool merge_and_report(char *const *paths, int count, const char *json_path, Error *error);

#endif
