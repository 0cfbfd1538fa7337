/* The console without libevent: one conversation, whose searches run on this thread and listen as
 * they go. It stands in for front/console/console.c. */
#include "front/console/console.h"

#include "engine/blocking_runner.h"
#include "gtp/gtp.h"
#include "ports/streams.h"

typedef struct {
    BlockingRunner runner;
    Gtp *gtp;
    Micros next_pause;
} Driver;

/* False if there was none. */
static bool send_output(Gtp *gtp) {
    Queue *output = gtp_output(gtp);
    size_t count = queue_length(output);
    if (count) {
        streams_write(queue_bytes(output), count);
        queue_drop(output, count);
    }
    return count > 0;
}

static void take_input(Gtp *gtp) {
    char bytes[4096];
    int count = 0;
    while (gtp_room(gtp) && (count = streams_read(bytes, sizeof bytes)) > 0)
        gtp_receive(gtp, bytes, (size_t)count);
    if (count < 0)
        gtp_end_input(gtp);
}

static void listen_for_input(Driver *driver, bool needs_input) {
    if (!needs_input && clock_now() < driver->next_pause)
        return;
    send_output(driver->gtp);
    streams_pause(needs_input);
    driver->next_pause = clock_now() + listening_interval;
    take_input(driver->gtp);
}

static void poll_during_task(void *context) {
    Driver *driver = context;
    listen_for_input(driver, false);
    gtp_serve(driver->gtp);
    send_output(driver->gtp);
}

static GtpState converse(Driver *driver) {
    GtpState state = GTP_READY;
    while ((state = gtp_serve(driver->gtp)) == GTP_READY || state == GTP_WAITING) {
        bool idle = state == GTP_WAITING && !send_output(driver->gtp) &&
                    !blocking_runner_run(&driver->runner);
        listen_for_input(driver, idle);
    }
    send_output(driver->gtp);
    return state;
}

static void warn(void *unused, const char *text) {
    (void)unused;
    streams_warn(text);
}

bool console_serve(const SessionSettings *settings, const Dialect *dialect, bool strict,
                   Error *error) {
    Driver driver = {0};
    blocking_runner_init(&driver.runner, poll_during_task, &driver);
    driver.gtp = gtp_create(&driver.runner.runner, (GtpSettings){.session = settings,
                                                                 .dialect = dialect,
                                                                 .strict = strict,
                                                                 .on_warning = warn});
    if (!driver.gtp)
        return fail(error, "out of memory");
    bool ended = converse(&driver) == GTP_ENDED || fail(error, "%s", gtp_failure(driver.gtp)->text);
    gtp_destroy(driver.gtp);
    blocking_runner_destroy(&driver.runner);
    return ended;
}
