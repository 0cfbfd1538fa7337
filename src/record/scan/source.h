/* The bytes of a file or of memory, with a look ahead. UTF-16 comes out as UTF-8, and anything else
 * as it is. */
#ifndef TZAAR_RECORD_SCAN_SOURCE_H
#define TZAAR_RECORD_SCAN_SOURCE_H

#include "base/decoder.h"
#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

/* Past the end of any game that is within the limit. */
enum { SOURCE_SIGHT = 2 << 20 };

/* Set `descriptor`, or make it negative and set `bytes` and `byte_count`, in a zeroed one. Then
 * call source_start. */
typedef struct Source Source;
struct Source {
    int descriptor;
    const char *bytes;
    size_t byte_count;
    Source *outer; /* in place of those, for source_within */

    bool has_bom;     /* that of UTF-8 */
    Decoder decoder;  /* closed where bytes come out as they are */
    Buffer undecoded; /* the part of a character that the last block ended with */
    Buffer window;
    size_t next;      /* in the window */
    uint64_t dropped; /* how many bytes came before the window */
    uint64_t line;
    size_t mark;        /* in the window, which keeps all from there on */
    uint64_t mark_line; /* 0 while there is no mark */
    bool ended;
    int failure; /* the errno of a failed read, which looks like the end */
};

void source_start(Source *source);

/* Decodes one SGF game, taking from `outer` no more than it must. False for an unknown set. */
bool source_within(Source *source, Source *outer, const char *set);

/* Closes the descriptor too, unless it is standard input. */
void source_destroy(Source *source);

/* Reads on to the byte that is `ahead` of the next; false if there is none. */
bool source_fill(Source *source, size_t ahead);

/* EOF past the end, and soon after SOURCE_SIGHT. */
static inline int source_peek(Source *source, size_t ahead) {
    if (source->next + ahead >= source->window.length && !source_fill(source, ahead))
        return EOF;
    return (unsigned char)source->window.data[source->next + ahead];
}

static inline int source_take(Source *source) {
    int byte = source_peek(source, 0);
    if (byte != EOF)
        source->next++;
    if (byte == '\n' || (byte == '\r' && source_peek(source, 0) != '\n'))
        source->line++;
    return byte;
}

bool source_shows(Source *source, size_t ahead, const char *text);

/* Remembers this place, or goes back to it. */
void source_mark(Source *source);
void source_rewind(Source *source);

#endif
