/* What a front runs on: an event loop, the pool of workers, and a fair queue for busy clients. */
#ifndef TZAAR_IO_REACTOR_H
#define TZAAR_IO_REACTOR_H

#include "engine/task.h"
#include "io/loop.h"

#include <sys/queue.h>

/* A small piece of work that can wait. */
typedef struct DeferredCall {
    void (*run)(void *context);
    void *context;
    bool queued;
    TAILQ_ENTRY(DeferredCall) in_queue;
} DeferredCall;

typedef struct {
    struct event_base *loop;
    Runner *pool;
    TAILQ_HEAD(, DeferredCall) deferred;
    struct event *deferred_timer;
    StopSignals signals; /* for a front that catches them */
} Reactor;

/* It must not move. Even if this fails, reactor_close is due, after the last session. */
bool reactor_open(Reactor *reactor, LoopKind kind, int workers, Error *error);
void reactor_close(Reactor *reactor);

/* Deferred calls run in turn, and for only a millisecond between two looks at sockets and timers.
 * So no number of them delays a quick command or a deadline. One that is queued keeps its place. */
void reactor_defer(Reactor *reactor, DeferredCall *call);
void reactor_cancel(Reactor *reactor, DeferredCall *call);

#endif
