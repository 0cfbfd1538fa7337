/* One GTP conversation: bytes in, replies out. It touches no descriptor: a front hands it what
 * arrives, calls gtp_serve, and sends what collects in gtp_output. */
#ifndef TZAAR_GTP_GTP_H
#define TZAAR_GTP_GTP_H

#include "gtp/command.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <stdio.h>

enum { MAX_READ_AHEAD = 1 << 20, MAX_UNREAD_OUTPUT = 1 << 20 };

typedef struct Gtp Gtp;

typedef struct {
    const Dialect *dialect; /* or null */
    bool strict;            /* the first failed command ends the conversation */

    /* Called from the event loop when a search has added output, so gtp_serve is due. */
    void (*on_output)(void *context);
    void *context;

    FILE *warnings; /* or null */
} GtpSettings;

typedef enum {
    GTP_WAITING, /* for input, for a search, or for output to be taken */
    GTP_READY,   /* it paused to let others run: serve again soon */
    GTP_ENDED,   /* by `quit` or the end of input; output may be left to send */
    GTP_FAILED,  /* as GTP_ENDED, but see gtp_failure */
} GtpState;

/* The session must outlive it. Null if memory is short. */
Gtp *gtp_create(struct event_base *loop, Session *session, GtpSettings settings);
void gtp_destroy(Gtp *gtp);

/* How many more bytes gtp_receive should be given for now. */
size_t gtp_room(const Gtp *gtp);

/* Queues input. Only `stop` and `# interrupt` act at once. */
void gtp_receive(Gtp *gtp, const char *bytes, size_t count);
void gtp_end_input(Gtp *gtp);

/* Whether a `quit` has arrived, served or not. */
bool gtp_quit_is_coming(const Gtp *gtp);

/* Stops every search commanded so far, as `# interrupt` does. */
void gtp_interrupt(Gtp *gtp);

/* Runs some of the queued commands. */
GtpState gtp_serve(Gtp *gtp);

/* The front drains it. */
struct evbuffer *gtp_output(Gtp *gtp);

/* As in "line 3: illegal move: ...". */
const char *gtp_failure(const Gtp *gtp);

#endif
