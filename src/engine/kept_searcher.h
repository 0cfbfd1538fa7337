/* A worker's searcher: made when a task first needs it, and kept while later tasks fit it. */
#ifndef TZAAR_ENGINE_KEPT_SEARCHER_H
#define TZAAR_ENGINE_KEPT_SEARCHER_H

#include "engine/task.h"

/* Start with `Workbench bench = {0};`. */
typedef struct {
    Searcher *searcher;
    uint64_t threads, hash;
    uint64_t memory; /* Task.memory of its last task */
} Workbench;

/* The task fails if the machine cannot give its searcher. */
void workbench_run(Workbench *bench, Task *task);
void workbench_destroy(Workbench *bench);

#endif
