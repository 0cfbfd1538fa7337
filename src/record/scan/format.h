/* Finds the next game, in any format that we read. Each is one row of the table in format.c. */
#ifndef TZAAR_RECORD_SCAN_FORMAT_H
#define TZAAR_RECORD_SCAN_FORMAT_H

#include "record/scan/cut.h"

struct Format {
    const char *after; /* the characters that it may follow, if not all */
    Sign *shows;
    Cutter *cut;
    /* One of these two reads what was cut. */
    bool (*parse_game)(const char *text, Record *record, Error *error);
    bool (*parse_position)(const char *text, Position *position, Error *error);
    bool is_one_line;
    bool may_be_torn;
    bool may_be_wrapped;
};

/* Cuts out the text of the next game, which it does not check. */
ReadStatus scanner_next(Scanner *scanner, Error *error);

/* Puts the last game's number and line before the cause, and returns false. */
bool scanner_blame(const Scanner *scanner, Error *error);

#endif
