#include "match/players/runner.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HEARTBEAT (100 * MILLISECOND)
#define LONGEST_PAUSE (5 * HEARTBEAT)

static void reap(Runner *runner, int flags) {
    pid_t *leaving = (void *)runner->leaving.data;
    size_t kept = 0;
    for (size_t index = 0; index < runner->leaving.length / sizeof *leaving; index++)
        if (!waitpid(leaving[index], NULL, flags))
            leaving[kept++] = leaving[index];
    runner->leaving.length = kept * sizeof *leaving;
}

static void on_heartbeat(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Runner *runner = context;
    runner_now(runner);
    reap(runner, WNOHANG);
    timer_start(runner->heartbeat, HEARTBEAT);
}

bool runner_init(Runner *runner, const char *log_path, Error *error) {
    *runner = (Runner){.loop = loop_create(LOOP_FOR_SOCKETS, error), .last_awake = clock_now()};
    if (!runner->loop)
        return false;
    runner->heartbeat = evtimer_new(runner->loop, on_heartbeat, runner);
    if (!runner->heartbeat)
        return fail(error, "out of memory");
    timer_start(runner->heartbeat, HEARTBEAT);
    if (log_path)
        runner->log = fopen(log_path, "a");
    return !log_path || runner->log || fail(error, "%s: %s", log_path, strerror(errno));
}

void runner_destroy(Runner *runner) {
    reap(runner, 0);
    buffer_destroy(&runner->leaving);
    if (runner->log)
        fclose(runner->log);
    event_discard(runner->heartbeat);
    if (runner->loop)
        event_base_free(runner->loop);
    *runner = (Runner){0};
}

Micros runner_now(Runner *runner) {
    Micros now = clock_now();
    if (now - runner->last_awake > LONGEST_PAUSE)
        runner->time_asleep += now - runner->last_awake;
    runner->last_awake = now;
    return now - runner->time_asleep;
}

void runner_log(Runner *runner, const char *label, char mark, const char *text) {
    if (!runner->log)
        return;
    struct timespec now;
    struct tm parts;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    do {
        int length = (int)strcspn(text, "\n");
        fprintf(runner->log, "%s.%06ldZ %s %c %.*s\n", stamp, now.tv_nsec / 1000, label, mark,
                length, text);
        text += length + (text[length] == '\n');
    } while (*text);
    if (fflush(runner->log))
        runner->log_errno = errno;
}

void runner_dismiss(Runner *runner, const Process *process) {
    close(process->lifeline);
    buffer_append(&runner->leaving, (const char *)&process->supervisor, sizeof(pid_t));
}
