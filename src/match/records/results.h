/* Adds records up into standings: those of a match that is played or resumed, or of a report. */
#ifndef TZAAR_MATCH_RECORDS_RESULTS_H
#define TZAAR_MATCH_RECORDS_RESULTS_H

#include "match/page/page.h"
#include "match/records/pool.h"
#include "record/openings.h"
#include "record/reader.h"

typedef enum {
    RESULTS_OF_MATCH, /* the settings decide which records belong */
    RESULTS_OF_FILES, /* the records do, and must be of one match */
    RESULTS_OF_POOL,  /* all belong */
} ResultsKind;

typedef struct {
    ResultsKind kind;
    Settings *settings; /* of the command line */
    Openings openings;
    Standings standings;
    MatchPage page;
    Buffer config; /* of the match, from results_begin or the first record on */
    KeyMap games;  /* of the match: the game_key of each GameId */
    RatingPool pool;
    int duplicates; /* games that were read again, and left out */

    /* The last record's config, and what it says. */
    Buffer stored_config;
    Words stored_words;
    Settings stored;
} Results;

/* Destroy it also after a failure. */
bool results_init(Results *results, ResultsKind kind, Settings *settings, Error *error);
void results_destroy(Results *results);

/* Fixes a match's seed and config once its engines have names, unless reading has done so. */
bool results_begin(Results *results, Error *error);

bool results_have(const Results *results, const GameId *id);

/* For a game of the match that is new to it. */
bool results_add(Results *results, const GameResult *played, const Record *record, Error *error);

/* How a file ends. */
typedef struct {
    bool torn; /* with part of a game, or zeros, which start at `place` and were not counted */
    ReadPlace place;
} Tail;

/* Adds a file's games. */
bool results_read(Results *results, const char *path, Tail *tail, Error *error);

/* Whether the engine is one of those in the -sgfout file. If it has no name, it gets theirs. */
bool results_find_engine(Settings *settings, EngineSettings *engine);

#endif
