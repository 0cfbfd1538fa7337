#include "engine/kept_searcher.h"

static bool prepare(Workbench *bench, Task *task) {
    uint64_t threads = task->options.values[OPTION_THREADS];
    uint64_t hash = task->options.values[OPTION_HASH];
    if (!bench->searcher || bench->threads != threads || bench->hash != hash) {
        workbench_destroy(bench);
        bench->searcher = options_create_searcher(&task->options, &task->error);
        bench->threads = threads;
        bench->hash = hash;
    } else if (bench->memory != task->memory) {
        searcher_forget(bench->searcher);
    }
    bench->memory = task->memory;
    return bench->searcher != NULL;
}

void workbench_run(Workbench *bench, Task *task) {
    if (task->kind == TASK_PERFT || prepare(bench, task))
        task_run(task, bench->searcher);
    else
        task->failed = true;
}

void workbench_destroy(Workbench *bench) {
    searcher_destroy(bench->searcher);
    *bench = (Workbench){0};
}
