/* Characters of uncertain origin, made into UTF-8. */
#ifndef TZAAR_BASE_TEXT_H
#define TZAAR_BASE_TEXT_H

#include "base/buffer.h"

#include <stdint.h>

#define WHITE_SPACE " \t\n\v\f\r"

enum { MAX_UTF8_BYTES = 4, REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the count of bytes. */
size_t text_encode(uint32_t code, unsigned char bytes[MAX_UTF8_BYTES]);

/* Appends `text` as one line of valid UTF-8, safe for a terminal. Control characters become spaces.
 * Bytes that are not UTF-8 are taken as Windows-1252, which holds Latin-1. */
void text_add_clean(Buffer *out, const char *text);

#endif
