#include "gtp/blocking.h"

static void on_poll(void *context) {
    BlockingGtp *blocking = context;
    if (blocking->interrupted)
        gtp_interrupt(blocking->gtp);
    else if (gtp_next_report(blocking->gtp))
        gtp_serve(blocking->gtp);
}

static void take_output(BlockingGtp *blocking) {
    Queue *output = gtp_output(blocking->gtp);
    if (!queue_length(output))
        return;
    buffer_append(&blocking->reply, queue_bytes(output), queue_length(output));
    queue_drop(output, queue_length(output));
    blocking->reports_start = blocking->reply.length;
}

static void on_report(void *context, const char *lines) {
    BlockingGtp *blocking = context;
    take_output(blocking);
    if (blocking->reply.length - blocking->reports_start > MAX_UNREAD_OUTPUT)
        blocking->reply.length = blocking->reports_start; /* an analysis may run for hours */
    buffer_add(&blocking->reply, lines);
    if (blocking->on_report)
        blocking->on_report(blocking->context, lines);
}

bool blocking_gtp_init(BlockingGtp *blocking, const SessionSettings *settings,
                       const Dialect *dialect) {
    *blocking = (BlockingGtp){0};
    blocking_runner_init(&blocking->runner, on_poll, blocking);
    blocking->gtp = gtp_create(&blocking->runner.runner, (GtpSettings){.session = settings,
                                                                       .dialect = dialect,
                                                                       .on_report = on_report,
                                                                       .context = blocking});
    return blocking->gtp != NULL;
}

void blocking_gtp_destroy(BlockingGtp *blocking) {
    gtp_destroy(blocking->gtp);
    blocking_runner_destroy(&blocking->runner);
    buffer_destroy(&blocking->reply);
}

static bool run_task(BlockingGtp *blocking) {
    return blocking->run_task ? blocking->run_task(blocking->context)
                              : blocking_runner_run(&blocking->runner);
}

const char *blocking_gtp_command(BlockingGtp *blocking, const char *lines) {
    Gtp *gtp = blocking->gtp;
    blocking->interrupted = false;
    buffer_clear(&blocking->reply);
    if (blocking->state == GTP_WAITING) {
        gtp_receive(gtp, lines, strlen(lines));
        gtp_receive(gtp, "\n", 1);
        blocking->state = GTP_READY;
    }
    while (blocking->state == GTP_READY) {
        if (gtp_is_busy(gtp) && !run_task(blocking))
            gtp_interrupt(gtp); /* no line can come to close the stream */
        take_output(blocking);
        blocking->state = gtp_is_busy(gtp) ? GTP_READY : gtp_serve(gtp);
    }
    return blocking->state == GTP_FAILED || blocking->reply.failed ? NULL
                                                                   : buffer_text(&blocking->reply);
}

void blocking_gtp_stop(BlockingGtp *blocking) {
    blocking->interrupted = true;
}
