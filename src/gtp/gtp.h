/* One GTP conversation with a session of its own: bytes in, replies out. It neither blocks nor
 * touches a descriptor. Its driver hands it what arrives, calls gtp_serve, and sends what collects
 * in gtp_output; gtp/blocking.h and io/channel.h are two such drivers. */
#ifndef TZAAR_GTP_GTP_H
#define TZAAR_GTP_GTP_H

#include "gtp/command.h"
#include "gtp/output.h"

enum { MAX_READ_AHEAD = 1 << 20 };

typedef struct Gtp Gtp;

typedef struct {
    const SessionSettings *session;
    const Dialect *dialect; /* or null */
    bool strict;            /* the first failed command ends the conversation */

    /* Each may be null, and none may call gtp_serve or gtp_destroy. */
    void (*on_output)(void *context); /* a task has added output, so gtp_serve is due */
    void (*on_report)(void *context, const char *lines); /* takes a stream's lines instead */
    void (*on_warning)(void *context, const char *text); /* for standard error */
    void *context;
} GtpSettings;

typedef enum {
    GTP_WAITING, /* for input, for a task, or for output to be taken */
    GTP_READY,   /* more may be due: serve again */
    GTP_ENDED,   /* by `quit` or the end of input; output may be left to send */
    GTP_FAILED,  /* as GTP_ENDED, but see gtp_failure */
} GtpState;

/* The runner, and what the settings point to, must outlive it. Null if memory is short. */
Gtp *gtp_create(Runner *runner, GtpSettings settings);
void gtp_destroy(Gtp *gtp);

Session *gtp_session(Gtp *gtp);

/* How many more bytes gtp_receive should be given for now. */
size_t gtp_room(const Gtp *gtp);

/* Queues input. Only what ends a search acts at once. */
void gtp_receive(Gtp *gtp, const char *bytes, size_t count);
void gtp_end_input(Gtp *gtp);

/* Whether a `quit` has arrived, served or not. */
bool gtp_quit_is_coming(const Gtp *gtp);

/* Ends every search commanded so far, as `# interrupt` does. */
void gtp_interrupt(Gtp *gtp);

/* Serves at most one line, and sends a stream's report if its interval is up. */
GtpState gtp_serve(Gtp *gtp);

/* When such a report is next due, by clock_now; or 0. */
Micros gtp_next_report(const Gtp *gtp);

/* Whether the command being served still owes its reply, or the end of its stream. */
bool gtp_is_busy(const Gtp *gtp);

/* The driver drains it. */
Queue *gtp_output(Gtp *gtp);

/* As in "line 3: illegal move: ...". */
const Error *gtp_failure(const Gtp *gtp);

#endif
