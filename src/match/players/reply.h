/* Finds the replies in what an engine writes. It takes any bytes, in pieces of any size, in bounded
 * memory, and needs no process. Start with `ReplyReader reader = {0};`. */
#ifndef TZAAR_MATCH_PLAYERS_REPLY_H
#define TZAAR_MATCH_PLAYERS_REPLY_H

#include "base/buffer.h"

#include <event2/buffer.h>

enum { MAX_REPLY_SIZE = 64 << 10 };

typedef struct {
    Buffer text;   /* without CR; a tab is a space, and any other control byte is '_' */
    bool cut;      /* at MAX_REPLY_SIZE */
    bool dropping; /* the rest of a cut line is still to come */
} OutputLine;

/* Takes the next line from `input`, if it is there. */
bool output_line_read(OutputLine *line, struct evbuffer *input);

typedef struct {
    OutputLine line; /* the latest */
    bool inside;
    size_t size;
    bool success; /* these three describe the latest reply */
    char id[16];
    Buffer text; /* trimmed */
} ReplyReader;

typedef enum {
    LINE_NONE, /* the bytes have run out; every other value stands for one line */
    LINE_PART, /* of a reply, or a blank line between replies */
    LINE_STRAY,
    LINE_ENDS_REPLY,
    LINE_OVERFLOWS, /* a reply over MAX_REPLY_SIZE; the rest of it will pass for chatter */
} LineKind;

LineKind reply_read(ReplyReader *reader, struct evbuffer *input);
void reply_reader_destroy(ReplyReader *reader);

#endif
