#include "io/loop.h"

#include <event2/thread.h>
#include <signal.h>

struct event_base *loop_create(LoopKind kind, Error *error) {
    signal(SIGPIPE, SIG_IGN); /* a peer that has gone shows as a failed write */
    struct event_base *loop = NULL;
    struct event_config *config = evthread_use_pthreads() == 0 ? event_config_new() : NULL;
    if (config) {
        event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER);
        if (kind == LOOP_FOR_FILES)
            event_config_require_features(config, EV_FEATURE_FDS);
        loop = event_base_new_with_config(config);
        event_config_free(config);
    }
    if (!loop)
        fail(error, "cannot create an event loop");
    return loop;
}

void loop_run(struct event_base *loop) {
    event_base_loop(loop, EVLOOP_NO_EXIT_ON_EMPTY);
}

void timer_start(struct event *timer, Micros delay) {
    if (delay < 0)
        delay = 0;
    struct timeval time = {.tv_sec = (time_t)(delay / SECOND),
                           .tv_usec = (suseconds_t)(delay % SECOND)};
    evtimer_add(timer, &time);
}

void event_discard(struct event *event) {
    if (event)
        event_free(event);
}
