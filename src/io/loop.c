#include "io/loop.h"

#include "base/thread.h"

#include <signal.h>

static void require_files(struct event_config *config) {
    event_config_require_features(config, EV_FEATURE_FDS);
    event_config_avoid_method(config, "kqueue"); /* it claims that, but reports no end of a file */
#ifdef __APPLE__
    event_config_avoid_method(config, "poll"); /* there it cannot watch a terminal */
#endif
}

struct event_base *loop_create(LoopKind kind, Error *error) {
    signal(SIGPIPE, SIG_IGN); /* a peer that has gone shows as a failed write */
    struct event_base *loop = NULL;
    struct event_config *config = event_config_new();
    if (config) {
        event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER);
        if (kind == LOOP_FOR_FILES)
            require_files(config);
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

int loop_start_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    /* A fault stays the thread's own, so that a sanitizer can report it. */
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);

    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int failure = thread_start(thread, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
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

bool stop_signals_catch(StopSignals *signals, struct event_base *loop, event_callback_fn on_signal,
                        void *context, Error *error) {
    static const int numbers[STOP_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction hangup;
    sigaction(SIGHUP, NULL, &hangup);
    for (int i = 0; i < STOP_SIGNALS - (hangup.sa_handler == SIG_IGN); i++) {
        signals->events[i] = evsignal_new(loop, numbers[i], on_signal, context);
        if (!signals->events[i] || evsignal_add(signals->events[i], NULL) != 0)
            return fail(error, "cannot watch for signals");
    }
    return true;
}

void stop_signals_release(StopSignals *signals) {
    for (int i = 0; i < STOP_SIGNALS; i++)
        event_discard(signals->events[i]);
}
