/* Searches the root again and again: alpha-beta one action deeper each time, and the tree search
 * with twice the visits. */
#ifndef TZAAR_SEARCH_DEEPENING_H
#define TZAAR_SEARCH_DEEPENING_H

#include "search/worker.h"

/* Leaves its lines in the worker's report. Only the calling thread is sure to have one. */
void deepen(Worker *worker);

/* Tries every turn that could win at once, and makes one that does the report's only line. */
bool win_at_once(Worker *worker);

#endif
