/* Bytes of uncertain origin, made into UTF-8 by iconv. */
#ifndef TZAAR_BASE_TEXT_H
#define TZAAR_BASE_TEXT_H

#include "base/buffer.h"

#include <iconv.h>

#define WHITE_SPACE " \t\n\v\f\r"
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

/* From the character set of that name to UTF-8; null if the system does not know it. */
iconv_t decoder_open(const char *set);
void decoder_close(iconv_t decoder);

/* Appends what it can decode, and returns how many bytes that was. If it stops early, errno is
 * EINVAL where the bytes end within a character. */
size_t decoder_add(iconv_t decoder, const char *bytes, size_t count, Buffer *out);

/* Appends `text` as one line of valid UTF-8, safe for a terminal. Control characters become spaces.
 * Bytes that are not UTF-8 are taken as Windows-1252, which holds Latin-1. False if one was
 * neither, and had to be replaced. */
bool text_add_clean(Buffer *out, const char *text);

/* The same, but each line break stays, as LF. */
bool text_add_lines(Buffer *out, const char *text);

typedef enum { TEXT_ASCII, TEXT_UTF8, TEXT_OTHER } TextKind;

/* The bytes may end within a character. */
TextKind text_kind(const char *bytes, size_t count);

#endif
