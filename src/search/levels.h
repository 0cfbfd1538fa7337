#ifndef TZAAR_SEARCH_LEVELS_H
#define TZAAR_SEARCH_LEVELS_H

#include "search/worker.h"

/* Leaves a turn of the request's level in the worker's report. It counts work, not time, so a level
 * is the same opponent on any machine; the request's own limits still end it sooner. */
void think_at_level(Worker *worker);

#endif
