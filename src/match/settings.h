/* What a match is to be, as read from the command line. */
#ifndef TZAAR_MATCH_SETTINGS_H
#define TZAAR_MATCH_SETTINGS_H

#include "match/engine_settings.h"
#include "rating/statistics.h"
#include "rules/start.h"

enum { MAX_ENGINES = 64, MAX_GAMES = 200000000, MAX_CONCURRENCY = 1024, MAX_TESTED_ELO = 1000 };

/* Its strings point into the command line. */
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

/* Reads flags, without the program's name, and touches no file. Destroy `settings` also after a
 * failure. */
bool settings_parse(Settings *settings, int count, char *const *words, Error *error);
void settings_destroy(Settings *settings);

/* Refuses "-", which would make a file of that name. */
bool check_output_path(const char *path, Error *error);

#endif
