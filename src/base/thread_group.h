/* Threads that wait for a task, and all run it at once. */
#ifndef TZAAR_BASE_THREAD_GROUP_H
#define TZAAR_BASE_THREAD_GROUP_H

#include "base/error.h"

typedef struct ThreadGroup ThreadGroup;
typedef void ThreadTask(void *context, int member);

/* Member 0 is the thread that calls thread_group_run, so a group of one starts no thread. Null,
 * with the cause, if the system refuses. */
ThreadGroup *thread_group_create(int members, Error *error);
void thread_group_destroy(ThreadGroup *group);

/* Returns when every member has finished. */
void thread_group_run(ThreadGroup *group, ThreadTask *task, void *context);

#endif
