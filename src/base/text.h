/* Text of uncertain origin, made into clean UTF-8. */
#ifndef TZAAR_BASE_TEXT_H
#define TZAAR_BASE_TEXT_H

#include "base/buffer.h"

#define WHITE_SPACE " \t\n\v\f\r"

/* The bytes must be part of a string. */
bool text_is_ascii(const char *bytes, size_t count);
bool text_is_utf8(const char *bytes, size_t count);

/* Appends `text` as one line of valid UTF-8, safe for a terminal. Control characters become spaces.
 * Bytes that are not UTF-8 are taken as Windows-1252, which holds Latin-1. False if one was
 * neither, and had to be replaced. */
bool text_add_clean(Buffer *out, const char *text);

/* The same, but each line break stays, as LF. */
bool text_add_lines(Buffer *out, const char *text);

#endif
