#ifndef TZAAR_SEARCH_ALPHABETA_KERNEL_H
#define TZAAR_SEARCH_ALPHABETA_KERNEL_H

#include "search/worker.h"

/* Searches the job's root to a depth in actions, and leaves the best turn that beat `alpha` in the
 * worker's choice. The score is a bound if it is outside the window, and void if the worker
 * stopped. */
typedef int AlphaBeta(Worker *worker, int depth, int alpha, int beta);
AlphaBeta ALL_PATHS(alphabeta);

#endif
