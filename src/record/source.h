/* The characters of a file or of memory, with a short look ahead. UTF-16 comes out as UTF-8, and
 * anything else as it is. */
#ifndef TZAAR_RECORD_SOURCE_H
#define TZAAR_RECORD_SOURCE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SOURCE_WINDOW = 1024, SOURCE_SIGHT = SOURCE_WINDOW - 8 };

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Set `stream`, or `bytes` and `byte_count`, in a zeroed one, and call source_start. */
typedef struct {
    FILE *stream;
    const unsigned char *bytes;
    size_t byte_count;

    Encoding encoding;
    int failure; /* the errno of a failed read, which looks like the end */
    uint64_t line;
    uint64_t taken;
    uint64_t decoded;
    unsigned char window[SOURCE_WINDOW]; /* a ring, from `taken` to `decoded` */
} Source;

void source_start(Source *source);

/* Decodes the byte that is `ahead` of the next; false if there is none within SOURCE_SIGHT. */
bool source_fill(Source *source, size_t ahead);

/* EOF past the end, and past SOURCE_SIGHT. */
static inline int source_peek(Source *source, size_t ahead) {
    if (source->taken + ahead >= source->decoded && !source_fill(source, ahead))
        return EOF;
    return source->window[(source->taken + ahead) % SOURCE_WINDOW];
}

static inline int source_take(Source *source) {
    int byte = source_peek(source, 0);
    if (byte != EOF)
        source->taken++;
    if (byte == '\n' || (byte == '\r' && source_peek(source, 0) != '\n'))
        source->line++;
    return byte;
}

bool source_shows(Source *source, size_t ahead, const char *text);

#endif
