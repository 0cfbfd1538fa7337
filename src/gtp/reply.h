/* Frames GTP's replies. */
#ifndef TZAAR_GTP_REPLY_H
#define TZAAR_GTP_REPLY_H

#include "base/buffer.h"

/* "=ID TEXT" and a newline, less any empty line in `text`. A stream's lines may follow. */
void reply_open(Buffer *output, bool success, const char *id, const char *text);

/* The empty line. */
static inline void reply_close(Buffer *output) {
    buffer_add_char(output, '\n');
}

#endif
