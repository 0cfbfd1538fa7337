/* The best few turns, each with the play expected after it (MultiPV). */
#ifndef TZAAR_SEARCH_LINES_H
#define TZAAR_SEARCH_LINES_H

#include "search/worker.h"

/* Leaves the best turn that is not taken as the worker's choice, if it finds one. `last` is the
 * line of this rank from the depth before, or null. */
typedef void SearchLine(Worker *worker, int depth, const Line *last);

/* Renews the worker's report. It finds each line in turn, by searching without the turns that have
 * one already. */
void find_lines(Worker *worker, SearchLine *search_line, int depth, int wanted);

#endif
