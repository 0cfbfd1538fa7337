/* Worker threads, each with a searcher, that run the tasks of any number of sessions in turn, and
 * tell their listeners from the event loop.
 *
 * No turn or hint waits for other work. If that has every worker, one of them pauses where it is,
 * and a spare one takes its place meanwhile. So there may be twice as many threads and tables.
 *
 * No turn waits for another past its time. A task that is stopped in the queue, or whose budget
 * runs out there, gets the shortest of searches on the loop's own thread. A search that its worker
 * has not ended by the deadline is answered with its last report, or else likewise. */
#ifndef TZAAR_IO_POOL_H
#define TZAAR_IO_POOL_H

#include "engine/task.h"

struct event_base;

/* `workers` tasks run at once. Null, with the cause, if the system refuses. */
Runner *pool_create(struct event_base *loop, int workers, Error *error);

/* After the last of its sessions. Takes null too. */
void pool_destroy(Runner *runner);

#endif
