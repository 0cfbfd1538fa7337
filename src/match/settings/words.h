/* The words of a command line. Start with `Words words = {0};`. */
#ifndef TZAAR_MATCH_SETTINGS_WORDS_H
#define TZAAR_MATCH_SETTINGS_WORDS_H

#include "base/error.h"

typedef struct {
    char **items; /* owned; a null follows the last */
    int count;
} Words;

bool words_add(Words *words, const char *word, Error *error);

/* Adds the words of `text`, with a shell's quotes and backslashes, and no expansion. */
bool words_split(Words *words, const char *text, Error *error);

void words_destroy(Words *words);

/* What follows "KEY=" in `word`, or null if it has another key. */
const char *value_of(const char *word, const char *key);

#endif
