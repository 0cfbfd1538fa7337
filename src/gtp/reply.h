/* Writes GTP's replies. Each returns false if memory ran out. */
#ifndef TZAAR_GTP_REPLY_H
#define TZAAR_GTP_REPLY_H

#include <event2/buffer.h>
#include <stdbool.h>

/* "=ID TEXT" and a newline, less any empty line in `text`. A stream's lines may follow. */
bool reply_open(struct evbuffer *output, bool success, const char *id, const char *text);

/* The empty line. */
bool reply_close(struct evbuffer *output);

#endif
