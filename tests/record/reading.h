/* What a reader makes of some bytes, as text to compare. */
#ifndef TZAAR_RECORD_READING_H
#define TZAAR_RECORD_READING_H

#include "base/buffer.h"
#include "record/record.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

#define FIXED "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1"
#define HEAD "(;FF[4]GM[Tzaar]CA[UTF-8]"
#define ROOT HEAD "SU[" FIXED "]"
#define TURNS ";W[h5-h6];B[h2-i2,b2-b3]"
#define GAME ROOT TURNS ")"

/* A line for each game: its record and perhaps a line "loss: TEXT", or "bad: ERROR", or "torn:
 * ERROR". The file's name is "f". The text is valid until the next call. */
const char *reading_of_bytes(const char *bytes, size_t count);

static inline const char *reading_of(const char *text) {
    return reading_of_bytes(text, strlen(text));
}

/* Each row is a file, and all that is read from it or a part of that. */
void assert_readings(const char *const rows[][2], size_t count);
void assert_readings_contain(const char *const rows[][2], size_t count);

/* A whole game of random turns. The caller destroys it. */
void random_record(Record *record, const Position *start, uint64_t seed);

/* A file of tests/record. */
Buffer fixture(const char *name);

/* With the first `old`, which must be there, changed to `new`. */
Buffer edited(const char *text, const char *old, const char *new);

#endif
