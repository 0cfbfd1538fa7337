/* The formats that we read. Each is one row of the table in format.c. */
#ifndef TZAAR_RECORD_FORMAT_H
#define TZAAR_RECORD_FORMAT_H

#include "record/scanner.h"

struct Format {
    const char *after;                           /* the characters that it may follow, if not all */
    bool (*shows)(Source *source);               /* looks ahead for its start, and takes nothing */
    bool (*cut)(Scanner *scanner, Error *error); /* takes one game's text */
    /* One of these two reads what was cut. */
    bool (*parse_game)(const char *text, Record *record, Error *error);
    bool (*parse_position)(const char *text, Position *position, Error *error);
    bool is_one_line;
    bool may_be_torn;
};

/* Of the game that starts at the next character, or null. */
const Format *format_shown(Source *source, int previous);

#endif
