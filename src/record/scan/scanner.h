/* A file that is being parted into games and asides: titles and comments. */
#ifndef TZAAR_RECORD_SCAN_SCANNER_H
#define TZAAR_RECORD_SCAN_SCANNER_H

#include "record/place.h"
#include "record/record.h"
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

/* Adds a byte to the game's text, unless it is one that no game may hold. */
bool scanner_keep(Scanner *scanner, int byte, Error *error);

/* Stops for good, and returns false. */
bool scanner_refuse_binary(Scanner *scanner, Error *error);

/* Adds a byte to the line that is being skipped, or ends that line. */
void scanner_set_aside(Scanner *scanner, int byte);
void scanner_end_aside(Scanner *scanner);

/* Stops early at a zero byte, which the caller refuses. */
void scanner_skip_blanks_and_comments(Scanner *scanner);

#endif
