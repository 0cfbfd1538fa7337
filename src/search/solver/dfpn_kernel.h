#ifndef TZAAR_SEARCH_SOLVER_DFPN_KERNEL_H
#define TZAAR_SEARCH_SOLVER_DFPN_KERNEL_H

#include "search/worker.h"

/* Proves the result of the job's root, unless the worker is stopped first. */
typedef Solution Solve(Worker *worker);
Solve ALL_PATHS(solve);

#endif
