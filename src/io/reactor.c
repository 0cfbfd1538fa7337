#include "io/reactor.h"

#include "io/pool.h"

#include <signal.h>

static void on_chore_time(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Reactor *reactor = context;
    Micros end = clock_now() + MILLISECOND;
    while (!TAILQ_EMPTY(&reactor->chores) && clock_now() < end) {
        Chore *chore = TAILQ_FIRST(&reactor->chores);
        reactor_cancel(reactor, chore);
        chore->run(chore->context);
    }
    if (!TAILQ_EMPTY(&reactor->chores))
        timer_start(reactor->chore_time, 0);
}

void reactor_defer(Reactor *reactor, Chore *chore) {
    if (TAILQ_EMPTY(&reactor->chores))
        timer_start(reactor->chore_time, 0);
    if (!chore->queued)
        TAILQ_INSERT_TAIL(&reactor->chores, chore, in_queue);
    chore->queued = true;
}

void reactor_cancel(Reactor *reactor, Chore *chore) {
    if (chore->queued)
        TAILQ_REMOVE(&reactor->chores, chore, in_queue);
    chore->queued = false;
}

bool reactor_catch_signals(Reactor *reactor, event_callback_fn on_signal, void *context,
                           Error *error) {
    for (int i = 0; i < 2; i++) {
        reactor->signals[i] = evsignal_new(reactor->loop, i ? SIGINT : SIGTERM, on_signal, context);
        if (!reactor->signals[i] || evsignal_add(reactor->signals[i], NULL) != 0)
            return fail(error, "cannot handle signals");
    }
    return true;
}

bool reactor_open(Reactor *reactor, LoopKind kind, int workers, Error *error) {
    *reactor = (Reactor){.loop = loop_create(kind, error)};
    TAILQ_INIT(&reactor->chores);
    if (!reactor->loop)
        return false;
    reactor->chore_time = evtimer_new(reactor->loop, on_chore_time, reactor);
    if (!reactor->chore_time)
        return fail(error, "out of memory");
    reactor->pool = pool_create(reactor->loop, workers, error);
    return reactor->pool != NULL;
}

void reactor_close(Reactor *reactor) {
    pool_destroy(reactor->pool);
    event_discard(reactor->chore_time);
    event_discard(reactor->signals[0]);
    event_discard(reactor->signals[1]);
    if (reactor->loop)
        event_base_free(reactor->loop);
}
