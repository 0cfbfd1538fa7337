/* Finds where each game starts and ends among titles and blank lines. */
#ifndef TZAAR_RECORD_SCANNER_H
#define TZAAR_RECORD_SCANNER_H

#include "record/reader.h"
#include "record/source.h"

enum { MAX_GAME_MIB = 1, MAX_GAME_BYTES = MAX_GAME_MIB << 20, MAX_NESTING = 200 };

typedef struct Format Format;

typedef struct {
    Source source;
    bool stopped; /* by a fault that leaves no way to find another game */

    /* The last game found. */
    const Format *format;
    ReadPlace place;
    Buffer text;
} Scanner;

/* Cuts out the text of the next game, which it does not check. */
ReadStatus scanner_next(Scanner *scanner, Error *error);

/* Adds a byte to that text, unless it is one that no game may hold. */
bool scanner_keep(Scanner *scanner, int byte, Error *error);

/* Puts the last game's number and line before the cause, and returns false. */
bool scanner_blame(const Scanner *scanner, Error *error);

#endif
