#include "match/hub.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HEARTBEAT (100 * MILLISECOND)
#define LONGEST_PAUSE (5 * HEARTBEAT)

static void reap(Hub *hub, int flags) {
    size_t kept = 0;
    for (size_t index = 0; index < hub->leaving_count; index++)
        if (!waitpid(hub->leaving[index], NULL, flags))
            hub->leaving[kept++] = hub->leaving[index];
    hub->leaving_count = kept;
}

static void on_heartbeat(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Hub *hub = context;
    hub_now(hub);
    reap(hub, WNOHANG);
    timer_start(hub->heartbeat, HEARTBEAT);
}

bool hub_init(Hub *hub, const char *log_path, Error *error) {
    *hub = (Hub){.loop = loop_create(LOOP_FOR_SOCKETS, error), .last_awake = clock_now()};
    if (!hub->loop)
        return false;
    hub->heartbeat = evtimer_new(hub->loop, on_heartbeat, hub);
    if (!hub->heartbeat)
        return fail(error, "out of memory");
    timer_start(hub->heartbeat, HEARTBEAT);
    if (log_path)
        hub->log = fopen(log_path, "a");
    return !log_path || hub->log || fail(error, "%s: %s", log_path, strerror(errno));
}

void hub_destroy(Hub *hub) {
    reap(hub, 0);
    free(hub->leaving);
    if (hub->log)
        fclose(hub->log);
    event_discard(hub->heartbeat);
    if (hub->loop)
        event_base_free(hub->loop);
    *hub = (Hub){0};
}

Micros hub_now(Hub *hub) {
    Micros now = clock_now();
    if (now - hub->last_awake > LONGEST_PAUSE)
        hub->time_asleep += now - hub->last_awake;
    hub->last_awake = now;
    return now - hub->time_asleep;
}

void hub_log(Hub *hub, const char *label, char mark, const char *text) {
    if (!hub->log)
        return;
    struct timespec now;
    struct tm parts;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    do {
        int length = (int)strcspn(text, "\n");
        fprintf(hub->log, "%s.%06ldZ %s %c %.*s\n", stamp, now.tv_nsec / 1000, label, mark, length,
                text);
        text += length + (text[length] == '\n');
    } while (*text);
    if (fflush(hub->log))
        hub->log_errno = errno;
}

void hub_dismiss(Hub *hub, const Keeper *keeper) {
    close(keeper->lifeline);
    pid_t *leaving = realloc(hub->leaving, (hub->leaving_count + 1) * sizeof *leaving);
    if (!leaving) {
        waitpid(keeper->id, NULL, 0);
        return;
    }
    hub->leaving = leaving;
    leaving[hub->leaving_count++] = keeper->id;
}
