/* Any bytes on one line of the protocol: %XX stands for a byte, as in a URL. */
#ifndef TZAAR_BASE_PERCENT_H
#define TZAAR_BASE_PERCENT_H

#include "base/buffer.h"

/* Both append. A % without two hexadecimal digits stands for itself. */
void percent_decode(const char *text, Buffer *bytes);

typedef enum { PERCENT_LINE, PERCENT_ASCII_WORD } PercentForm;
void percent_encode(const char *text, PercentForm form, Buffer *out);

#endif
