#include "front/console/console.h"

#include "io/channel.h"
#include "io/loop.h"
#include "io/pool.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    struct event_base *loop;
    Error *error;
    bool success;
} Console;

static void on_end(void *context, const Error *failure) {
    Console *console = context;
    console->success = !failure || fail(console->error, "%s", failure->text);
    event_base_loopbreak(console->loop);
}

static void serve(Console *console, Runner *pool, ChannelSettings settings) {
    Channel *channel = channel_create(console->loop, pool, settings, console->error);
    if (!channel)
        return;
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        fputs(PACKAGE_STRING ", an engine for the board game TZAAR. Type help, or quit.\n", stderr);
    loop_run(console->loop);
    channel_destroy(channel);
}

bool console_serve(const SessionSettings *settings, const Dialect *dialect, bool strict,
                   Error *error) {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0 || fcntl(STDOUT_FILENO, F_GETFD) < 0)
        return fail(error, "standard input or output is closed");
    Console console = {.loop = loop_create(LOOP_FOR_FILES, error), .error = error};
    if (!console.loop)
        return false;
    Runner *pool = pool_create(console.loop, 1, error);
    if (pool) {
        serve(&console, pool,
              (ChannelSettings){.input = STDIN_FILENO,
                                .output = STDOUT_FILENO,
                                .session = settings,
                                .dialect = dialect,
                                .strict = strict,
                                .on_end = on_end,
                                .context = &console});
        pool_destroy(pool);
    }
    event_base_free(console.loop);
    return console.success;
}
