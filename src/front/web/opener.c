#include "front/web/opener.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>

#ifdef __APPLE__
#define DESKTOP_OPENER "open"
#else
#define DESKTOP_OPENER "xdg-open"
#endif

#define ADVICE "cannot open a browser: open that address yourself"

/* The browser gets none of our streams, or a program that reads them would wait for it to close. */
static const char SCRIPT[] =
    "exec ${BROWSER:-" DESKTOP_OPENER "} \"$1\" </dev/null >/dev/null 2>&1";

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

static void on_opener_end(evutil_socket_t number, short what, void *unused) {
    (void)number, (void)what, (void)unused;
    int status = 0;
    if (waitpid(-1, &status, WNOHANG) > 0 && status != 0)
        fputs(ADVICE "\n", stderr);
}

struct event *open_in_browser(struct event_base *loop, const char *address) {
    struct event *ending = evsignal_new(loop, SIGCHLD, on_opener_end, NULL);
    if (ending)
        evsignal_add(ending, NULL);

    /* A group of its own spares it our Ctrl-C, and it gets back the signals that we ignore. */
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    char *const words[] = {"sh", "-c", (char *)SCRIPT, "sh", (char *)address, NULL};
    pid_t shell = 0;
    if (posix_spawn(&shell, "/bin/sh", NULL, &attributes, words, environ) != 0)
        fputs(ADVICE "\n", stderr);
    posix_spawnattr_destroy(&attributes);
    return ending;
}
