/* What a front runs on: an event loop, the pool of workers, and a fair queue for busy clients. */
#ifndef TZAAR_IO_REACTOR_H
#define TZAAR_IO_REACTOR_H

#include "engine/task.h"
#include "io/loop.h"

#include <sys/queue.h>

/* A small piece of work that can wait. */
typedef struct Chore {
    void (*run)(void *context);
    void *context;
    bool queued;
    TAILQ_ENTRY(Chore) in_queue;
} Chore;

typedef struct {
    struct event_base *loop;
    Runner *pool;
    TAILQ_HEAD(, Chore) chores;
    struct event *chore_time;
    struct event *signals[2];
} Reactor;

/* It must not move. Even if this fails, reactor_close is due, after the last session. */
bool reactor_open(Reactor *reactor, LoopKind kind, int workers, Error *error);
void reactor_close(Reactor *reactor);

/* Calls back on SIGTERM and SIGINT. */
bool reactor_catch_signals(Reactor *reactor, event_callback_fn on_signal, void *context,
                           Error *error);

/* Chores run in turn, and for only a millisecond between two looks at sockets and timers. So no
 * number of them delays a quick command or a deadline. One that is queued keeps its place. */
void reactor_defer(Reactor *reactor, Chore *chore);
void reactor_cancel(Reactor *reactor, Chore *chore);

#endif
