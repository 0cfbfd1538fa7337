/* A game as people type it: perhaps a position, and then its turns. */
#ifndef TZAAR_RECORD_SCORESHEET_SCORESHEET_H
#define TZAAR_RECORD_SCORESHEET_SCORESHEET_H

#include "record/record.h"

enum { POSITION_WORDS = 3 };

typedef struct {
    bool opens;     /* it is mostly turns, so it may be a sheet's first line */
    bool continues; /* within a sheet it is meant as turns or a result, though perhaps mistyped */
    bool places;
    int number; /* that it starts with, or 0 */
} SheetLine;

SheetLine scoresheet_classify(const char *line, size_t length);

/* After a fault, the record holds the turns before it, or else has no root. */
bool scoresheet_parse(const char *text, Record *record, Error *error);

#endif
