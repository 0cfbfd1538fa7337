/* Worker threads, each with a searcher, that run the tasks of any number of sessions in turn, and
 * tell their listeners from the event loop. A task that is stopped, or whose budget runs out in the
 * queue, ends soon even if every worker is busy. */
#ifndef TZAAR_IO_POOL_H
#define TZAAR_IO_POOL_H

#include "engine/task.h"

struct event_base;

/* The loop must come from loop_create. Null, with the cause, if the system refuses. */
Runner *pool_create(struct event_base *loop, int workers, Error *error);

/* After the last of its sessions. Takes null too. */
void pool_destroy(Runner *runner);

#endif
