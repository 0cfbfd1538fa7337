/* What a match is to be, as its command line or its records give it. */
#ifndef TZAAR_MATCH_SETTINGS_SETTINGS_H
#define TZAAR_MATCH_SETTINGS_SETTINGS_H

#include "match/settings/engine_settings.h"
#include "rating/statistics.h"
#include "rules/start.h"

enum { MAX_ENGINES = 64, MAX_GAMES = 200000000, MAX_CONCURRENCY = 1024, MAX_TESTED_ELO = 1000 };

/* Its strings point into the words that it was read from. */
typedef struct {
    EngineSettings engines[MAX_ENGINES];
    int engine_count;
    bool gauntlet;
    Start start;
    const char *openings; /* or null */
    int plies;
    bool has_seed;
    uint64_t seed;
    bool has_sprt;
    Sprt sprt;

    /* The rest have no bearing on any one game. */
    int rounds;
    int concurrency;
    int shard, shards; /* from 1 */
    const char *sgf_path, *json_path, *log_path;
    bool resume;
} Settings;

void settings_init(Settings *settings);
void settings_destroy(Settings *settings);

/* Each reads one KEY=VALUE of -engine or -sprt, or takes null for the end of that flag. */
bool settings_read_engine(Settings *settings, const char *word, Error *error);
bool settings_read_sprt(Settings *settings, const char *word, Error *error);

bool settings_read_tournament(Settings *settings, const char *kind, Error *error);

/* Whether the engines can make a match. */
bool settings_check(const Settings *settings, Error *error);

#endif
