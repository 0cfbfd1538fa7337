/* One engine of a match: the KEY=VALUE words of -engine and -each. */
#ifndef TZAAR_MATCH_SETTINGS_ENGINE_SETTINGS_H
#define TZAAR_MATCH_SETTINGS_ENGINE_SETTINGS_H

#include "match/settings/time_control.h"
#include "match/settings/words.h"

enum { NAME_SIZE = 64 };

typedef struct {
    char name[NAME_SIZE]; /* if empty, the engine's own is used */
    const char *command;  /* just one of these two is set */
    const char *address;
    Words arguments;
    const char *directory;   /* or null */
    const char *stderr_path; /* or null */
    Words options;           /* each NAME=VALUE */
    TimeControl clock;
    Micros margin;
    Micros startup; /* the limit for each reply before the first game */
    Micros timeout; /* the limit for any other reply that no clock covers */
    bool restart;   /* after every game */
    Words argv;     /* from find_program on */
} EngineSettings;

void engine_settings_init(EngineSettings *engine);

/* Reads one KEY=VALUE. */
bool engine_settings_set(EngineSettings *engine, const char *word, Error *error);
void engine_settings_destroy(EngineSettings *engine);

/* The command or the address. */
const char *engine_location(const EngineSettings *engine);

/* Whether `name` can stand in records, tables and JSON as it is. */
bool is_engine_name(const char *name);

#endif
