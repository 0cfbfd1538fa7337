/* Worker threads, each with a searcher, that run the tasks of any number of sessions in turn. Every
 * call, and every call back, happens on the event loop's thread. */
#ifndef TZAAR_IO_POOL_H
#define TZAAR_IO_POOL_H

#include "engine/task.h"

struct event_base;

typedef struct Pool Pool;
typedef struct Job Job; /* a task in the pool's care */

/* Either function may be null. */
typedef struct {
    void (*on_report)(void *context, const SearchReport *report); /* the newest only */
    void (*on_done)(void *context, const Task *task);             /* the job is gone after it */
    void *context;
} Listener;

/* The loop must come from loop_create. */
Pool *pool_create(struct event_base *loop, int workers, Error *error);

/* Every job must be done or abandoned. */
void pool_destroy(Pool *pool);

/* A value for Task.memory that no task has had. */
uint64_t pool_fresh_memory(Pool *pool);

/* Takes the task over, even if it fails. The task is stopped once `time_limit` has passed, unless
 * that is 0, or once its budget has run out in the queue. */
Job *pool_submit(Pool *pool, Task *task, Micros time_limit, Listener listener, Error *error);

/* The job ends soon, even if every worker is busy, and its listener is told as usual. */
void job_stop(Job *job);

/* Stops it, and its listener hears no more. */
void job_abandon(Job *job);

#endif
