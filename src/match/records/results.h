/* A match as its records hold it: writes a game's record, and adds records up into standings. */
#ifndef TZAAR_MATCH_RECORDS_RESULTS_H
#define TZAAR_MATCH_RECORDS_RESULTS_H

#include "match/statistics/standings.h"
#include "record/reader.h"

/* Fill in `settings`, and leave the rest zero. To report on a match, give settings of all zeros,
 * which the first record fills in. */
typedef struct {
    Settings *settings;
    Openings openings;
    Standings standings; /* from results_begin on */
    Buffer config;
    Words stored_flags;
    int duplicates; /* games that were read again, and left out */
} Results;

/* Fixes the config and opens the standings, unless reading has done so. */
bool results_begin(Results *results, Error *error);
void results_destroy(Results *results);

/* Appends a game's line, with its newline. `comment` may be null. */
void results_write(const Results *results, const GameResult *played, const Game *game,
                   const char *comment, Buffer *out);

/* How a file ends. */
typedef struct {
    bool torn; /* with part of a game, or zeros, which start at `place` and were not counted */
    ReadPlace place;
} Tail;

/* Adds a file's games. When `resuming`, they must also fit the settings' shard and rounds. */
bool results_read(Results *results, const char *path, bool resuming, Tail *tail, Error *error);

#endif
