/* The standings, for people and for scripts. */
#ifndef TZAAR_MATCH_STATISTICS_REPORT_H
#define TZAAR_MATCH_STATISTICS_REPORT_H

#include "match/statistics/standings.h"

#include <stdio.h>

void report_print(const Standings *standings, FILE *out);

/* Whether the JSON could be saved at `path`, where it must replace nothing but JSON. */
bool report_check_json_path(const char *path, Error *error);
bool report_save_json(const Standings *standings, const char *path, Error *error);

#endif
