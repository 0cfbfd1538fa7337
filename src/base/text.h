/* Bytes of uncertain origin, made into UTF-8. This is the one user of iconv. */
#ifndef TZAAR_BASE_TEXT_H
#define TZAAR_BASE_TEXT_H

#include "base/buffer.h"

#define WHITE_SPACE " \t\n\v\f\r"

typedef struct {
    void *iconv;  /* null unless it is open */
    size_t unit;  /* the bytes of the shortest character */
    bool damaged; /* some bytes were no character, and became U+FFFD */
} Decoder;

/* From the character set of that name. False if the system does not know it. */
bool decoder_open(Decoder *decoder, const char *set);
void decoder_close(Decoder *decoder);

/* Appends the text, and returns how many bytes it took: all but a last character that is cut off.
 */
size_t decoder_add(Decoder *decoder, const char *bytes, size_t count, Buffer *out);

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
