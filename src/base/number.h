/* Strict readers of numbers: the whole text is one plain decimal number in range, or they return
 * false and leave `value` alone. */
#ifndef TZAAR_BASE_NUMBER_H
#define TZAAR_BASE_NUMBER_H

#include "base/clock.h"
#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

#define MAX_SECONDS 1000000000

bool parse_unsigned(const char *text, uint64_t *value);
bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value);

/* As parse_integer, for a user's number: a refusal quotes it, and gives the range. */
bool parse_count(const char *text, int least, int most, int *value, Error *error);

/* Finite numbers only; a fraction and an exponent are allowed. */
bool parse_real(const char *text, double *value);

/* From 0 to MAX_SECONDS, with fractions. */
bool parse_seconds(const char *text, Micros *value);

/* Exact, and with no needless zero: "10", "0.05". The time must not be negative. */
typedef struct {
    char text[32];
} SecondsText;
SecondsText seconds_text(Micros time);

#endif
