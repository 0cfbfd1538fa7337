#include "io/reactor.h"

#include "io/pool.h"

static void run_deferred(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Reactor *reactor = context;
    Micros end = clock_now() + MILLISECOND;
    while (!TAILQ_EMPTY(&reactor->deferred) && clock_now() < end) {
        DeferredCall *call = TAILQ_FIRST(&reactor->deferred);
        reactor_cancel(reactor, call);
        call->run(call->context);
    }
    if (!TAILQ_EMPTY(&reactor->deferred))
        timer_start(reactor->deferred_timer, 0);
}

void reactor_defer(Reactor *reactor, DeferredCall *call) {
    if (TAILQ_EMPTY(&reactor->deferred))
        timer_start(reactor->deferred_timer, 0);
    if (!call->queued)
        TAILQ_INSERT_TAIL(&reactor->deferred, call, in_queue);
    call->queued = true;
}

void reactor_cancel(Reactor *reactor, DeferredCall *call) {
    if (call->queued)
        TAILQ_REMOVE(&reactor->deferred, call, in_queue);
    call->queued = false;
}

bool reactor_open(Reactor *reactor, LoopKind kind, int workers, Error *error) {
    *reactor = (Reactor){.loop = loop_create(kind, error)};
    TAILQ_INIT(&reactor->deferred);
    if (!reactor->loop)
        return false;
    reactor->deferred_timer = evtimer_new(reactor->loop, run_deferred, reactor);
    if (!reactor->deferred_timer)
        return fail(error, "out of memory");
    reactor->pool = pool_create(reactor->loop, workers, error);
    return reactor->pool != NULL;
}

void reactor_close(Reactor *reactor) {
    pool_destroy(reactor->pool);
    event_discard(reactor->deferred_timer);
    stop_signals_release(&reactor->signals);
    if (reactor->loop)
        event_base_free(reactor->loop);
}
