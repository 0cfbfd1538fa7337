/* tzaar-match report: the standings of stored games. */
#ifndef TZAAR_MATCH_MERGE_H
#define TZAAR_MATCH_MERGE_H

#include "match/settings/settings.h"

typedef struct {
    char *const *paths;
    int path_count;
    bool pool, by_name;
    const char *anchor; /* NAME or NAME=RATING; or null */
} ReportSettings;

/* Of `settings` it takes the files to write, and a test in place of the stored one. It returns the
 * exit code, and fills in the error unless that is 0. */
int merge_and_report(Settings *settings, const ReportSettings *report, Error *error);

#endif
