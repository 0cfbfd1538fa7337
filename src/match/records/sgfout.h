/* The -sgfout file. A game is in it as soon as it ends, and on the disk within a second or so. */
#ifndef TZAAR_MATCH_RECORDS_SGFOUT_H
#define TZAAR_MATCH_RECORDS_SGFOUT_H

#include "match/background.h"
#include "match/records/results.h"

#include <sys/types.h>

/* Start with `SgfOut out = {0};`. Until it is opened, it takes everything and keeps nothing. */
typedef struct {
    const char *path;
    int file;
    bool watched; /* it is a regular file, and so far only we have changed it */
    off_t size;
    bool unsynced;
    Background syncer;
} SgfOut;

/* Makes the file, or with -resume reads its games into the results and mends a torn end. It changes
 * no file that it refuses. Close it also after a failure. */
bool sgfout_open(SgfOut *sgfout, Results *results, Error *error);

/* Adds the whole line, or nothing. This and the next two also fail if another program has replaced
 * or changed the file. */
bool sgfout_append(SgfOut *sgfout, const Buffer *line, Error *error);

/* Starts to force what is new to the disk, without waiting. False if the last attempt failed. */
bool sgfout_sync(SgfOut *sgfout, Error *error);

bool sgfout_close(SgfOut *sgfout, Error *error);

#endif
