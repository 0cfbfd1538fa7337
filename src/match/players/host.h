/* What all connections to engines share: the event loop, a fair clock, the log, and the reaping of
 * processes. */
#ifndef TZAAR_MATCH_PLAYERS_HOST_H
#define TZAAR_MATCH_PLAYERS_HOST_H

#include "base/buffer.h"
#include "io/loop.h"
#include "io/process.h"

#include <stdio.h>

typedef struct {
    struct event_base *loop;
    struct event *heartbeat;
    Micros last_awake;
    Micros time_asleep;
    FILE *log; /* or null */
    int log_errno;
    Buffer leaving; /* the pid_t of each supervisor that is yet to be reaped */
    int connections_made;
} Host;

/* `log_path` may be null. Destroy the host also after a failure. */
bool host_init(Host *host, const char *log_path, Error *error);

/* Waits until every dismissed process has gone. */
void host_destroy(Host *host);

/* A clock that stands still while the runner does, as after Ctrl-Z or on a blocked terminal: a
 * reply that waited to be read is not late. */
Micros host_now(Host *host);

/* Logs each line of `text` with the time, who it concerns, and a mark for its direction. */
void host_log(Host *host, const char *label, char mark, const char *text);

/* Closes the lifeline, and reaps the process later. */
void host_dismiss(Host *host, const Process *process);

#endif
