/* Searches the root for its best few turns, each with the play expected after it (MultiPV). */
#ifndef TZAAR_SEARCH_MULTIPV_H
#define TZAAR_SEARCH_MULTIPV_H

#include "search/worker.h"

/* Leaves the lines in the worker's report, which has one even if the worker has stopped. */
void search_lines(Worker *worker);

#endif
