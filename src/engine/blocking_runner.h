/* Runs one session's tasks on that session's own thread, when it is told to. */
#ifndef TZAAR_ENGINE_BLOCKING_RUNNER_H
#define TZAAR_ENGINE_BLOCKING_RUNNER_H

#include "engine/task.h"

typedef struct {
    Runner runner; /* for the session */
    SearcherCache cache;
    Task *due;
    void (*poll)(void *context);
    void *context;
} BlockingRunner;

/* `poll`, which may be null, is called many times a millisecond while a task runs. It may do
 * anything to the session but destroy it, such as stop that task or start the next. */
void blocking_runner_init(BlockingRunner *runner, void (*poll)(void *context), void *context);
void blocking_runner_destroy(BlockingRunner *runner);

/* Runs the task that is due, and tells its listener. False if there was none. Pondering is such a
 * task too, and goes on until something stops it. */
bool blocking_runner_run(BlockingRunner *runner);

#endif
