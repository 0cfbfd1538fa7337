/* Finds the replies in what an engine writes. It takes any bytes, in pieces of any size, in bounded
 * memory, and needs no process. Start with `ReplyReader reader = {0};`. */
#ifndef TZAAR_MATCH_REPLY_H
#define TZAAR_MATCH_REPLY_H

#include "base/buffer.h"

enum { MAX_REPLY_SIZE = 64 << 10 };

typedef struct {
    Buffer text; /* without CR; a tab is a space, and any other control byte is '_' */
    bool whole;  /* `text` has been handed out, so the next byte starts a new line */
    bool cut;    /* it passed MAX_REPLY_SIZE, and the rest of it is dropped */
} OutputLine;

/* Takes bytes from `*cursor`, and returns true as soon as they complete a line. */
bool output_line_read(OutputLine *line, const char **cursor, const char *end);

typedef struct {
    OutputLine line; /* the latest */
    bool inside;
    size_t size;
    bool success; /* these three describe the latest reply */
    char id[16];
    Buffer text; /* trimmed */
} ReplyReader;

typedef enum {
    HEARD_NOTHING, /* the bytes have run out; every other value stands for one line */
    HEARD_PART,    /* of a reply, or a blank line between replies */
    HEARD_CHATTER,
    HEARD_REPLY,
    HEARD_TOO_MUCH, /* a reply over MAX_REPLY_SIZE; the rest of it will pass for chatter */
} Heard;

Heard reply_read(ReplyReader *reader, const char **cursor, const char *end);
void reply_reader_destroy(ReplyReader *reader);

#endif
