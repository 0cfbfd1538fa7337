/* A whole conversation by blocking calls, with no event loop and no thread of its own. Nothing runs
 * between its commands, so it does not ponder. */
#ifndef TZAAR_GTP_BLOCKING_H
#define TZAAR_GTP_BLOCKING_H

#include "engine/blocking_runner.h"
#include "gtp/gtp.h"

typedef struct {
    /* If it is set, it hears a stream's lines as they come. Each call brings one report: whole
     * lines, with their newlines. The reply has them too, but drops the older ones at each MiB. */
    void (*on_report)(void *context, const char *lines);
    /* If it is set, it stands in for blocking_runner_run, as to call that on another thread. */
    bool (*run_task)(void *context);
    void *context;

    BlockingRunner runner;
    Gtp *gtp;
    GtpState state; /* GTP_ENDED after `quit` */
    Buffer reply;
    size_t reports_start; /* in the reply */
    atomic_bool interrupted;
} BlockingGtp;

/* It must not move, and the settings and the dialect, which may be null, must outlive it. False if
 * memory is short; otherwise blocking_gtp_destroy is due. */
bool blocking_gtp_init(BlockingGtp *blocking, const SessionSettings *settings,
                       const Dialect *dialect);
void blocking_gtp_destroy(BlockingGtp *blocking);

/* Serves one line or several, and returns their replies as the protocol frames them, valid until
 * the next call; or null if memory ran out. A stream is closed once its search has ended. */
const char *blocking_gtp_command(BlockingGtp *blocking, const char *lines);

/* From any thread, or a callback: acts as `# interrupt` on the call in progress, if there is one.
 */
void blocking_gtp_stop(BlockingGtp *blocking);

#endif
