/* What a match is to be, as its command line or its records give it. */
#ifndef TZAAR_MATCH_SETTINGS_SETTINGS_H
#define TZAAR_MATCH_SETTINGS_SETTINGS_H

#include "base/random.h"
#include "match/settings/engine_settings.h"
#include "rating/statistics.h"
#include "rules/start.h"

enum { MAX_ENGINES = 64, MAX_GAMES = 200000000, MAX_CONCURRENCY = 1024, MAX_TESTED_ELO = 1000 };

/* -resign and -solve. */
typedef struct {
    int turns; /* of each engine, for which the scores must hold; or 0 for never */
    int score;
    bool two_sided;
    int proof_nodes; /* or 0 */
} Adjudication;

/* Its strings point into the words that it was read from. */
typedef struct {
    EngineSettings engines[MAX_ENGINES];
    int engine_count;
    bool gauntlet;
    Start start;
    bool balanced;        /* the built-in book gives the starts */
    const char *openings; /* or a file does */
    bool shuffled;
    int first_opening; /* from 1 */
    int plies;
    bool has_seed;
    uint64_t seed;
    Adjudication adjudication;
    bool has_sprt;
    Sprt sprt;

    /* The rest have no bearing on any one game. */
    int rounds;
    int concurrency;
    int shard, shards; /* from 1 */
    const char *event, *site;
    int rating_interval;
    const char *sgf_path, *json_path, *html_path, *log_path;
    bool resume;
} Settings;

void settings_init(Settings *settings);
void settings_destroy(Settings *settings);

/* Each reads one KEY=VALUE of -engine or -sprt, or takes null for the end of that flag. */
bool settings_read_engine(Settings *settings, const char *word, Error *error);
bool settings_read_sprt(Settings *settings, const char *word, Error *error);

bool settings_read_tournament(Settings *settings, const char *kind, Error *error);

/* -1 if no engine has that name. */
int settings_find_engine(const Settings *settings, const char *name);

/* Short enough to type again. */
static inline uint64_t settings_fresh_seed(void) {
    return random_fresh_seed() % 1000000000;
}

/* Whether the engines can make a match. */
bool settings_check(const Settings *settings, Error *error);

#endif
