#include "engine/blocking_runner.h"

#include <string.h>

static void discard(Task *task) {
    if (task)
        task_destroy(task);
    free(task);
}

/* A session abandons one task before it starts the next. */
static Task *start(const Task *task) {
    BlockingRunner *runner = (BlockingRunner *)task->runner;
    discard(runner->due);
    runner->due = aligned_alloc(_Alignof(Task), sizeof *task);
    return runner->due ? memcpy(runner->due, task, sizeof *task) : NULL;
}

static void stop(Task *task) {
    task->stop = true;
}

static void publish(Task *task, const Progress *progress) {
    if (task->listener.on_progress)
        task->listener.on_progress(task->listener.context, progress);
}

static void pass_poll(void *task) {
    const BlockingRunner *runner = (BlockingRunner *)((Task *)task)->runner;
    runner->poll(runner->context);
}

void blocking_runner_init(BlockingRunner *runner, void (*poll)(void *context), void *context) {
    *runner = (BlockingRunner){.runner = {start, stop, publish, poll ? pass_poll : NULL, 0},
                               .poll = poll,
                               .context = context};
}

void blocking_runner_destroy(BlockingRunner *runner) {
    discard(runner->due);
    searcher_cache_destroy(&runner->cache);
}

bool blocking_runner_run(BlockingRunner *runner) {
    Task *task = runner->due;
    if (!task)
        return false;
    runner->due = NULL;
    if (task->listener.on_done)
        task_run(task, &runner->cache);
    if (task->listener.on_done) /* it may have been abandoned meanwhile */
        task->listener.on_done(task->listener.context, task);
    discard(task);
    return true;
}
