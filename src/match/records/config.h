/* The config of a match: those of its settings that bear on the games, as one line of flags. Every
 * record carries them, so that any lines of any of its files can be checked and merged. */
#ifndef TZAAR_MATCH_RECORDS_CONFIG_H
#define TZAAR_MATCH_RECORDS_CONFIG_H

#include "base/buffer.h"
#include "match/settings/settings.h"
#include "record/openings.h"

/* Spaces, '%' and bytes beyond ASCII are written as %XX. A digest stands for the openings, so that
 * their file may move but not change. Lines are compared as text: never change their spelling. */
void config_write(const Settings *settings, const Openings *openings, Buffer *out);

/* The words that say what an engine is, without its name. Each follows a space. */
void config_write_command(const EngineSettings *engine, bool with_clock, Buffer *out);

/* Reads what a report needs: the seed, the plies, the tournament, the engines and the test. The
 * settings point into `words`. Destroy both also after a failure. */
bool config_read(const char *text, Words *words, Settings *settings, Error *error);

/* Whether a game with the config `stored` belongs to the match `current`, which may have more
 * engines. It names the first difference. */
bool config_covers(const char *current, const char *stored, Error *error);

/* Whether its starts came from the balanced book's first edition, which no release has had. */
bool config_has_first_book(const char *config);

/* A part of a config. */
typedef struct {
    const char *text;
    size_t length;
} ConfigPart;

/* The flags that choose the starts. */
ConfigPart config_starts(const char *config);

/* The engine's flag; it is empty past the last. */
ConfigPart config_engine(const char *config, int engine);

/* Whether one of its engines has all the same settings, the name included. */
bool config_has_engine(const char *config, const EngineSettings *engine);

#endif
