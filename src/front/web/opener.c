#include "front/web/opener.h"

#include "io/loop.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* In the home folder and not hidden, since a browser in a snap can read no other place. */
static bool write_redirect(Buffer *path, const char *address) {
    const char *home = getenv("HOME");
    buffer_printf(path, "%s/tzaar-web-XXXXXX.html", home && *home ? home : P_tmpdir);
    int file = path->failed ? -1 : mkstemps(path->data, strlen(".html"));
    if (file < 0) {
        fprintf(stderr, "%s: %s\n", buffer_text(path), strerror(errno));
        buffer_destroy(path);
        return false;
    }
    int written = dprintf(file,
                          "<!DOCTYPE html>\n<title>TZAAR</title>\n"
                          "<meta http-equiv=\"refresh\" content=\"0; url=%s\">\n"
                          "<a href=\"%s\">Open the board</a>\n",
                          address, address);
    return close(file) == 0 && written > 0;
}

static bool start_browser(const char *path) {
    /* A group of its own spares it our Ctrl-C, and it gets back the signals that we ignore. */
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    char *const words[] = {"sh", "-c", (char *)SCRIPT, "sh", (char *)path, NULL};
    pid_t shell = 0;
    int failure = posix_spawn(&shell, "/bin/sh", NULL, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    return !failure;
}

void opener_start(Opener *opener, struct event_base *loop, const char *address) {
    opener->ending = evsignal_new(loop, SIGCHLD, on_opener_end, NULL);
    if (opener->ending)
        evsignal_add(opener->ending, NULL);
    if (!write_redirect(&opener->path, address) || !start_browser(opener->path.data))
        fputs(ADVICE "\n", stderr);
}

void opener_remove_file(Opener *opener) {
    if (opener->path.length)
        unlink(opener->path.data);
    buffer_destroy(&opener->path);
}

void opener_destroy(Opener *opener) {
    opener_remove_file(opener);
    event_discard(opener->ending);
}
