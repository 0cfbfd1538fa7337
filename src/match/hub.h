/* What all links to engines share: the event loop, a fair clock, the log and the ended keepers. */
#ifndef TZAAR_MATCH_HUB_H
#define TZAAR_MATCH_HUB_H

#include "io/loop.h"
#include "match/keeper.h"

#include <stdio.h>

typedef struct {
    struct event_base *loop;
    struct event *heartbeat;
    Micros last_awake;
    Micros time_asleep;
    FILE *log; /* or null */
    int log_errno;
    pid_t *leaving; /* keepers that are yet to be reaped */
    size_t leaving_count;
    int links_made;
} Hub;

/* `log_path` may be null. Destroy the hub also after a failure. */
bool hub_init(Hub *hub, const char *log_path, Error *error);

/* Waits until every dismissed keeper has done its work. */
void hub_destroy(Hub *hub);

/* A clock that stands still while the runner does, as after Ctrl-Z or on a blocked terminal: a
 * reply that waited to be read is not late. */
Micros hub_now(Hub *hub);

/* Logs each line of `text` with the time, who it concerns, and a mark for its direction. */
void hub_log(Hub *hub, const char *label, char mark, const char *text);

/* Closes the lifeline, and reaps the keeper later. */
void hub_dismiss(Hub *hub, const Keeper *keeper);

#endif
