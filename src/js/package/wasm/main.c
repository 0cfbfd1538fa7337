/* The engine in WebAssembly: one conversation on one thread, run by worker/core.js. */
#include "base/status.h"
#include "engine/blocking_runner.h"
#include "front/gogui/gogui.h"
#include "gtp/gtp.h"
#include "js/package/wasm/flags.h"
#include "js/package/wasm/posix.h"

#include <locale.h>

/* How long it works without listening, and so how late it may hear `stop`. */
#define SLICE (10 * MILLISECOND)

/* Lets the host's event loop turn. With `needs_input`, it returns only once some has come. */
IMPORT(pause) void host_pause(bool needs_input);
/* Returns the count of bytes, which may be 0; or -1 at the end of input. */
IMPORT(read) int host_read(char *bytes, size_t room);
IMPORT(write) void host_write(const char *bytes, size_t count);
IMPORT(warn) void host_warn(const char *text);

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
        host_write(queue_bytes(output), count);
        queue_drop(output, count);
    }
    return count > 0;
}

static void take_input(Gtp *gtp) {
    char bytes[4096];
    int count = 0;
    while (gtp_room(gtp) && (count = host_read(bytes, sizeof bytes)) > 0)
        gtp_receive(gtp, bytes, (size_t)count);
    if (count < 0)
        gtp_end_input(gtp);
}

static void listen(Driver *driver, bool needs_input) {
    if (!needs_input && clock_now() < driver->next_pause)
        return;
    send_output(driver->gtp);
    host_pause(needs_input);
    driver->next_pause = clock_now() + SLICE;
    take_input(driver->gtp);
}

static void poll_during_task(void *context) {
    Driver *driver = context;
    listen(driver, false);
    gtp_serve(driver->gtp);
    send_output(driver->gtp);
}

static GtpState converse(Driver *driver) {
    GtpState state = GTP_READY;
    while ((state = gtp_serve(driver->gtp)) == GTP_READY || state == GTP_WAITING) {
        bool idle = state == GTP_WAITING && !send_output(driver->gtp) &&
                    !blocking_runner_run(&driver->runner);
        listen(driver, idle);
    }
    send_output(driver->gtp);
    return state;
}

static void warn(void *unused, const char *text) {
    (void)unused;
    host_warn(text);
}

static int complain(int status, Error error) {
    fail_within(&error, "tzaar");
    host_warn(error.text);
    if (status == STATUS_USAGE)
        host_warn("Try 'tzaar --help'.");
    return status;
}

static int serve(const Flags *flags) {
    Gogui gogui;
    gogui_init(&gogui, &flags->session);
    Driver driver = {0};
    blocking_runner_init(&driver.runner, poll_during_task, &driver);
    driver.gtp =
        gtp_create(&driver.runner.runner,
                   (GtpSettings){.session = flags->gogui ? &gogui.settings : &flags->session,
                                 .dialect = flags->gogui ? &gogui.dialect : NULL,
                                 .strict = flags->strict,
                                 .on_warning = warn});
    if (!driver.gtp)
        return complain(STATUS_FAILED, (Error){"out of memory"});
    return converse(&driver) == GTP_ENDED ? STATUS_DONE
                                          : complain(STATUS_FAILED, *gtp_failure(driver.gtp));
}

/* Returns the exit code. It runs once for each instance, whose memory goes with it. */
EXPORT(run) int run(int argc, char **argv, bool has_files) {
    setlocale(LC_CTYPE, "C.UTF-8"); /* in any other, wasi-libc's iconv writes wrong UTF-8 */
    Flags flags;
    Error error;
    if (!flags_parse(argc, argv, &flags, &error))
        return complain(STATUS_USAGE, error);
    flags.session.no_files = !has_files;
    if (!flags.answer)
        return serve(&flags);
    host_write(flags.answer, strlen(flags.answer));
    return STATUS_DONE;
}
