/* The -sgfout file. A game is in it as soon as it ends, and on the disk within a second or so. */
#ifndef TZAAR_MATCH_RECORDS_SGFOUT_H
#define TZAAR_MATCH_RECORDS_SGFOUT_H

#include "match/records/results.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/types.h>

/* Start with `SgfOut sgfout = {0};`. Until it is opened, it takes everything and keeps nothing.
 */
typedef struct {
    const char *path;
    int file;
    off_t size;
    bool unsynced;
    bool has_syncer;
    pthread_t syncer;
    atomic_bool synced;
    int sync_errno;
} SgfOut;

/* Makes the file, or with -resume reads its games into the results and mends a torn end. It changes
 * no file that it refuses. Close it also after a failure. */
bool sgfout_open(SgfOut *sgfout, Results *results, Error *error);

/* Adds the whole line, or nothing. */
bool sgfout_append(SgfOut *sgfout, const Buffer *line, Error *error);

/* Starts to force what is new to the disk, without waiting. False if the last attempt failed. */
bool sgfout_sync(SgfOut *sgfout, Error *error);

bool sgfout_close(SgfOut *sgfout, Error *error);

#endif
