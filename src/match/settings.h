/* What a match is to be, as read from the command line. */
#ifndef TZAAR_MATCH_SETTINGS_H
#define TZAAR_MATCH_SETTINGS_H

#include "base/clock.h"
#include "match/statistics.h"
#include "match/words.h"
#include "rules/start.h"

enum { MAX_ENGINES = 64, MAX_GAMES = 200000000, MAX_CONCURRENCY = 1024, NAME_SIZE = 64 };

typedef enum { PACE_FREE, PACE_CLOCK, PACE_PER_TURN } Pace;

typedef struct {
    char name[NAME_SIZE]; /* if empty, the engine's own is used */
    const char *command;  /* just one of these two is set */
    const char *address;
    Words arguments;
    const char *directory;   /* or null */
    const char *stderr_path; /* or null */
    Words options;           /* each NAME=VALUE */
    Pace pace;
    Micros time; /* for the game, or for each turn */
    Micros increment;
    Micros margin;
    Micros startup; /* the limit for each reply before the first game */
    Micros timeout; /* the limit for any other reply that no clock covers */
} EngineSettings;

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

/* Whether `word` is that flag, with one dash or two. */
bool is_flag(const char *word, const char *name);

/* Refuses "-", which would make a file of that name. */
bool check_output_path(const char *path, Error *error);

void engine_settings_init(EngineSettings *engine);

/* Reads one KEY=VALUE. */
bool engine_settings_set(EngineSettings *engine, const char *word, Error *error);
void engine_settings_destroy(EngineSettings *engine);

/* The command or the address. */
const char *engine_location(const EngineSettings *engine);

/* Whether `name` can stand in records, tables and JSON as it is. */
bool is_engine_name(const char *name);

/* What follows "KEY=" in `word`, or null if it has another key. */
const char *value_of(const char *word, const char *key);

#endif
