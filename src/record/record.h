/* A game and what is noted about it, whichever format it came from. */
#ifndef TZAAR_RECORD_RECORD_H
#define TZAAR_RECORD_RECORD_H

#include "base/buffer.h"
#include "rules/game.h"

/* The first four are those of Ending. */
typedef enum {
    REASON_NO_TZAARS = END_NO_TZAARS,
    REASON_NO_TZARRAS = END_NO_TZARRAS,
    REASON_NO_TOTTS = END_NO_TOTTS,
    REASON_NO_CAPTURE = END_NO_CAPTURE,
    REASON_RESIGN,
    REASON_TIME,
    REASON_ILLEGAL,
    REASON_REFUSED,
    REASON_HANG,
    REASON_CRASH,
    REASONS,
} Reason;

typedef struct {
    Colour winner;
    Reason reason;
} Result;

typedef struct {
    char text[16];
} ResultText;

/* Start with `Record record = {0};`, then game_init its game or read into it. */
typedef struct {
    Game game;
    Buffer properties; /* each a byte for its turn, then a name and a value, both terminated */
} Record;

/* One value of an SGF property. */
typedef struct {
    int turn; /* the turn that it follows, from 1; 0 for the root, which describes the game */
    const char *name;
    const char *value;
} Property;

void record_destroy(Record *record);

/* Sets a root property: "PW" and "PB" are the names and "C" the comment. A name is capital letters,
 * and not FF, GM, CA, SU, W or B, which the writer supplies. A value may hold any bytes: it is kept
 * as one line of UTF-8. A null value removes the property. */
void record_set(Record *record, const char *name, const char *value);

/* Null if the root has no such property. Valid until the record changes. */
const char *record_get(const Record *record, const char *name);

/* Adds a value after all others, whose turns must be no later. */
void record_add(Record *record, Property property);

/* Walks the properties in order, from a `cursor` of 0. */
bool record_next_property(const Record *record, size_t *cursor, Property *property);

/* "no_tzaars", "resign" and so on. */
const char *reason_name(Reason reason);

/* As in RE: "W+no_capture". */
ResultText result_text(Result result);

void record_set_result(Record *record, Result result);

/* The result that is noted, or else the one on the board. False for an unfinished game. */
bool record_result(const Record *record, Result *result);

#endif
