/* A test's end of a pipe pair or a loopback socket. Whatever goes wrong fails the test, and so does
 * a wait of over PATIENCE_MS. Returned text is valid until the stream is next read. */
#ifndef TZAAR_SUPPORT_STREAM_H
#define TZAAR_SUPPORT_STREAM_H

#include "base/buffer.h"

enum { PATIENCE_MS = 300000 }; /* under an emulator, a review takes minutes */

typedef struct {
    int from; /* the descriptors, equal for a socket; -1 once closed */
    int to;
    Buffer unread;
    Buffer taken;
} Stream;

Stream stream_connect(int port);

/* A socket that listens on a free port of 127.0.0.1. */
int stream_listen(int *port);
Stream stream_accept(int listener);

void stream_send(Stream *stream, const char *text);
void stream_send_bytes(Stream *stream, const char *bytes, size_t count);

/* The peer sees the end of its input, and can still write. */
void stream_end_input(Stream *stream);

/* The text before `mark`, which is taken too. Null if the stream ends first. */
const char *stream_until(Stream *stream, const char *mark);
const char *stream_line(Stream *stream);

/* A GTP reply without its empty line, such as "= 2". */
const char *stream_reply(Stream *stream);

/* Sends one command, adding the newline, and returns its reply. */
const char *stream_ask(Stream *stream, const char *format, ...) PRINTF_LIKE(2);

/* All that is left, up to the end. */
const char *stream_rest(Stream *stream);

/* True if nothing arrives for that long, not even the end. */
bool stream_is_quiet(Stream *stream, int milliseconds);

void stream_close(Stream *stream);

#endif
