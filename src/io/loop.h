/* Event loops. One thread alone may touch a loop and its events. */
#ifndef TZAAR_IO_LOOP_H
#define TZAAR_IO_LOOP_H

#include "base/clock.h"
#include "base/error.h"

#include <event2/event.h>
#include <pthread.h>

/* Only a loop for files can watch a regular file or /dev/null; the other scales to many sockets. */
typedef enum { LOOP_FOR_FILES, LOOP_FOR_SOCKETS } LoopKind;

/* Free it with event_base_free. */
struct event_base *loop_create(LoopKind kind, Error *error);

/* Runs until event_base_loopbreak, also while nothing but a search is awaited. */
void loop_run(struct event_base *loop);

/* As thread_start, but the thread and those that it starts leave signals to the loop. */
int loop_start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

void timer_start(struct event *timer, Micros delay);

/* As event_free, but null is allowed. */
void event_discard(struct event *event);

enum { STOP_SIGNALS = 3 };

/* SIGINT, SIGTERM and, except under nohup, SIGHUP. Start with `StopSignals signals = {0};`. */
typedef struct {
    struct event *events[STOP_SIGNALS];
} StopSignals;

bool stop_signals_catch(StopSignals *signals, struct event_base *loop, event_callback_fn on_signal,
                        void *context, Error *error);
void stop_signals_release(StopSignals *signals);

#endif
