/* The standings, for people and for scripts. */
#ifndef TZAAR_MATCH_STATISTICS_REPORT_H
#define TZAAR_MATCH_STATISTICS_REPORT_H

#include "match/statistics/standings.h"

#include <jansson.h>
#include <stdio.h>

void report_print(const Standings *standings, FILE *out);

/* Null if memory is short. */
json_t *report_json(const Standings *standings);

#endif
