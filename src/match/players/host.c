#include "match/players/host.h"

#include "match/notice.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HEARTBEAT (100 * MILLISECOND)
#define LONGEST_PAUSE (5 * HEARTBEAT)

static void reap(Host *host, int flags) {
    pid_t *leaving = (void *)host->leaving.data;
    size_t kept = 0;
    for (size_t index = 0; index < host->leaving.length / sizeof *leaving; index++)
        if (!waitpid(leaving[index], NULL, flags))
            leaving[kept++] = leaving[index];
    host->leaving.length = kept * sizeof *leaving;
}

static void on_heartbeat(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Host *host = context;
    host_now(host);
    reap(host, WNOHANG);
    timer_start(host->heartbeat, HEARTBEAT);
}

bool host_init(Host *host, const char *log_path, Error *error) {
    *host = (Host){.loop = loop_create(LOOP_FOR_SOCKETS, error), .last_awake = clock_now()};
    if (!host->loop)
        return false;
    host->heartbeat = evtimer_new(host->loop, on_heartbeat, host);
    if (!host->heartbeat)
        return fail(error, "out of memory");
    timer_start(host->heartbeat, HEARTBEAT);
    if (log_path)
        host->log = fopen(log_path, "a");
    return !log_path || host->log || fail(error, "%s: %s", log_path, strerror(errno));
}

void host_destroy(Host *host) {
    reap(host, 0);
    buffer_destroy(&host->leaving);
    if (host->log)
        fclose(host->log);
    event_discard(host->heartbeat);
    if (host->loop)
        event_base_free(host->loop);
    *host = (Host){0};
}

Micros host_now(Host *host) {
    Micros now = clock_now();
    if (now - host->last_awake > LONGEST_PAUSE)
        host->time_asleep += now - host->last_awake;
    host->last_awake = now;
    return now - host->time_asleep;
}

void host_log(Host *host, const char *label, char mark, const char *text) {
    if (!host->log)
        return;
    struct timespec now;
    struct tm parts;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    do {
        int length = (int)strcspn(text, "\n");
        print_line(host->log, "%s.%06ldZ %s %c %.*s", stamp, now.tv_nsec / 1000, label, mark,
                   length, text);
        text += length + (text[length] == '\n');
    } while (*text);
    if (ferror(host->log) && !host->log_errno)
        host->log_errno = errno;
}

void host_dismiss(Host *host, const Process *process) {
    close(process->lifeline);
    buffer_append(&host->leaving, (const char *)&process->supervisor, sizeof(pid_t));
}
