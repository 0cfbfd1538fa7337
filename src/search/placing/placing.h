/* The search while pieces are being placed. */
#ifndef TZAAR_SEARCH_PLACING_PLACING_H
#define TZAAR_SEARCH_PLACING_PLACING_H

#include "search/worker.h"

/* Leaves its lines in the worker's report. */
void search_placements(Worker *worker);

#endif
