/* Tells a game's format by how it starts. These only look ahead, and take nothing. */
#ifndef TZAAR_RECORD_FORMAT_H
#define TZAAR_RECORD_FORMAT_H

#include "record/source.h"

typedef enum { FORMAT_NONE, FORMAT_SGF, FORMAT_WALTZ, FORMAT_DAEDALUS, FORMAT_OPENING } Format;

/* Of the game that starts at the next character, or FORMAT_NONE. */
Format format_shown(Source *source, bool starts_line, bool starts_word);

/* Loose on purpose: a mistyped position must be refused, not skipped as a title. */
bool shows_board(Source *source);

/* Part of a game whose start is lost. */
bool shows_fragment(Source *source);

#endif
