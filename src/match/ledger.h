/* A match as its records hold it: writes a game's record, and adds records up into standings. */
#ifndef TZAAR_MATCH_LEDGER_H
#define TZAAR_MATCH_LEDGER_H

#include "match/standings.h"
#include "record/reader.h"

/* Start with `Ledger ledger = {0};`, and do not move it. To resume a match, fill in `settings` and
 * `openings` before reading; to report on one, leave them to the first record. */
typedef struct {
    Settings settings;
    Openings openings;
    Standings standings; /* from ledger_settle on */
    Buffer terms;
    Words stored_flags;
    int duplicates; /* games that were read again, and left out */
} Ledger;

/* Fixes the terms and opens the standings, unless reading has done so. */
bool ledger_settle(Ledger *ledger, Error *error);
void ledger_destroy(Ledger *ledger);

/* Appends a game's line, with its newline. `comment` may be null. */
void ledger_write(const Ledger *ledger, const Entry *entry, const Game *game, const char *comment,
                  Buffer *out);

/* How a file ends. */
typedef struct {
    bool torn; /* with part of a game, or zeros, which start at `place` and were not counted */
    ReadPlace place;
} Tail;

/* Adds a file's games. When `resuming`, they must also fit the settings' shard and rounds. */
bool ledger_read(Ledger *ledger, const char *path, bool resuming, Tail *tail, Error *error);

#endif
