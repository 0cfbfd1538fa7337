#include "engine/task.h"

#include "rules/perft.h"

void task_init(Task *task, TaskKind kind, const Position *position, const Options *options) {
    *task = (Task){.position = *position, .kind = kind, .options = options_copy(options)};
    task->request = (SearchRequest){.started = clock_now(),
                                    .seed = options->values[OPTION_SEED],
                                    .path = options_cpu_path(options),
                                    .network = options_network(options)};
}

void task_destroy(Task *task) {
    options_destroy(&task->options);
}

static bool count_sequences(Task *task) {
    const SearchRequest *request = &task->request;
    if (!task->stop &&
        perft(&task->position, request->depth, request->path, &task->stop, &task->count))
        return true;
    return fail(&task->error, "interrupted: perft was stopped before its count was complete");
}

void task_run(Task *task, Searcher *searcher) {
    task->request.stop = &task->stop;
    if (task->kind == TASK_THINK)
        searcher_think(searcher, &task->position, &task->request, &task->report);
    else if (task->kind == TASK_PERFT)
        task->failed = !count_sequences(task);
    else if (!task->stop)
        task->solution = searcher_solve(searcher, &task->position, &task->request);
}
