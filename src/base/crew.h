/* Threads that wait for a task, and all run it at once. */
#ifndef TZAAR_BASE_CREW_H
#define TZAAR_BASE_CREW_H

#include "base/error.h"

typedef struct Crew Crew;
typedef void CrewTask(void *context, int member);

/* Member 0 is the thread that calls crew_run, so a crew of one starts no thread. Null, with the
 * cause, if the system refuses. */
Crew *crew_create(int members, Error *error);
void crew_destroy(Crew *crew);

/* Returns when every member has finished. */
void crew_run(Crew *crew, CrewTask *task, void *context);

#endif
