/* The two JSON values that printf cannot write: strings, and fractions in any locale. */
#ifndef TZAAR_BASE_JSON_H
#define TZAAR_BASE_JSON_H

#include "base/buffer.h"

/* `text` is UTF-8. Null gives null. */
void json_add_string(Buffer *out, const char *text);

/* Rounded to `places` from 1 to 9, without needless zeros: 0.135, 0.5, 1.0. */
void json_add_decimal(Buffer *out, double value, int places);

#endif
