/* The terms of a match: those of its settings that bear on the games, as one line of flags. Every
 * record carries them, so that any lines of any of its files can be checked and merged. */
#ifndef TZAAR_MATCH_TERMS_H
#define TZAAR_MATCH_TERMS_H

#include "base/buffer.h"
#include "match/settings.h"
#include "record/openings.h"

typedef struct {
    char text[17];
} Digest;

/* Stands for a file of openings in the terms, so that it may move but not change. */
Digest openings_digest(const Openings *openings);

/* `digest` is null without openings. Spaces, '%' and bytes beyond ASCII are written as %XX. */
void terms_write(const Settings *settings, const char *digest, Buffer *out);

/* The settings point into `words`, and hold the digest in place of the openings' path. Destroy both
 * also after a failure. */
bool terms_read(const char *text, Words *words, Settings *settings, Error *error);

/* Whether stored terms mean the same as terms that this release wrote. */
bool terms_agree(const char *stored, const char *current, Error *error);

#endif
