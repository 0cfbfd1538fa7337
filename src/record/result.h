/* Who won a game and why, and how SGF's RE[] says so. */
#ifndef TZAAR_RECORD_RESULT_H
#define TZAAR_RECORD_RESULT_H

#include "base/json.h"
#include "rules/position.h"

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
    REASON_ADJUDICATION,
    REASON_FORFEIT, /* only other programs' records give these two */
    REASON_UNKNOWN,
    REASONS,
} Reason;

typedef struct {
    Colour winner;
    Reason reason;
} Result;

typedef struct {
    char text[16];
} ResultText;

/* "no_tzaars", "resign" and so on. */
const char *reason_name(Reason reason);

/* As in RE: "W+no_capture". */
ResultText result_text(Result result);

/* Reads those, and other programs' forms: B+R, B+F, W+, B+1, 1-0. False if it names no winner. */
bool result_parse(const char *text, Result *result);

/* Whether it says that nobody won: Void, Draw or 0. */
bool result_is_void(const char *text);

/* The member `result`, which is null unless the game is decided. */
void json_write_result(JsonWriter *json, bool decided, Result result);

#endif
