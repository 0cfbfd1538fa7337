#include "front/console/console.h"

#include "io/channel.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    Reactor reactor;
    Error *error;
    bool success;
} Console;

static void on_end(void *context, const Error *failure) {
    Console *console = context;
    console->success = !failure || fail(console->error, "%s", failure->text);
    event_base_loopbreak(console->reactor.loop);
}

static void serve(Console *console, ChannelSettings settings) {
    Channel *channel = channel_create(&console->reactor, settings, console->error);
    if (!channel)
        return;
    loop_run(console->reactor.loop);
    channel_destroy(channel);
}

bool console_serve(const SessionSettings *settings, const Dialect *dialect, bool strict,
                   Error *error) {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0 || fcntl(STDOUT_FILENO, F_GETFD) < 0)
        return fail(error, "standard input or output is closed");
    Console console = {.error = error};
    if (reactor_open(&console.reactor, LOOP_FOR_FILES, 1, error))
        serve(&console, (ChannelSettings){.input = STDIN_FILENO,
                                          .output = STDOUT_FILENO,
                                          .session = settings,
                                          .dialect = dialect,
                                          .strict = strict,
                                          .on_end = on_end,
                                          .context = &console});
    reactor_close(&console.reactor);
    return console.success;
}
