/* The -sgfout file. A game is in it as soon as it ends, and on the disk within a second or so. */
#ifndef TZAAR_MATCH_ARCHIVE_H
#define TZAAR_MATCH_ARCHIVE_H

#include "match/ledger.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/types.h>

/* Start with `Archive archive = {0};`. Until it is opened, it takes everything and keeps nothing.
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
} Archive;

/* Makes the file, or with -resume reads its games into the ledger and mends a torn end. It changes
 * no file that it refuses. Close it also after a failure. */
bool archive_open(Archive *archive, Ledger *ledger, Error *error);

/* Adds the whole line, or nothing. */
bool archive_append(Archive *archive, const Buffer *line, Error *error);

/* Starts to force what is new to the disk, without waiting. False if the last attempt failed. */
bool archive_sync(Archive *archive, Error *error);

bool archive_close(Archive *archive, Error *error);

#endif
