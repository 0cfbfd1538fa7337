/* Finds where each game starts and ends among titles and blank lines. */
#ifndef TZAAR_RECORD_SCAN_SCANNER_H
#define TZAAR_RECORD_SCAN_SCANNER_H

#include "record/reader.h"
#include "record/scan/source.h"

typedef struct Format Format;

/* The lines of prose that were skipped. */
typedef struct {
    uint64_t count;
    uint64_t first_line;
    char first[40]; /* how that line begins */
} Titles;

typedef struct {
    Source source;
    bool stopped; /* by a fault that leaves no way to find another game */
    Titles titles;
    Buffer *asides; /* if set, it gets those lines and the # comments */
    Buffer aside;   /* the line that is being skipped */

    /* The last game found. */
    const Format *format;
    ReadPlace place;
    Buffer text;
    bool cut_off; /* by the end of the file */
    Error loss;   /* of what did not reach that text; mostly empty */
} Scanner;

void scanner_destroy(Scanner *scanner);

/* Cuts out the text of the next game, which it does not check. */
ReadStatus scanner_next(Scanner *scanner, Error *error);

/* Adds a byte to that text, unless it is one that no game may hold. */
bool scanner_keep(Scanner *scanner, int byte, Error *error);

/* Stops early at a zero byte, which the caller refuses. */
void scanner_skip_blanks_and_comments(Scanner *scanner);

/* Puts the last game's number and line before the cause, and returns false. */
bool scanner_blame(const Scanner *scanner, Error *error);

#endif
