/* One piece of long work, with its own copy of all that it needs, so that it can run on another
 * thread and outlive the session that asked for it. */
#ifndef TZAAR_ENGINE_TASK_H
#define TZAAR_ENGINE_TASK_H

#include "engine/options.h"
#include "search/searcher.h"

typedef enum { TASK_THINK, TASK_SOLVE, TASK_PERFT } TaskKind;

typedef struct {
    Position position;
    TaskKind kind;
    Options options;
    SearchRequest request; /* perft takes its depth, path and stop from here too */
    uint64_t memory;       /* a searcher keeps what it learned for tasks with the same number */
    atomic_bool stop;

    bool failed;
    Error error;
    SearchReport report; /* of TASK_THINK: the turn is report.lines[0].turns[0] */
    Solution solution;   /* of TASK_SOLVE */
    uint64_t count;      /* of TASK_PERFT */
} Task;

/* A task at full strength and with no limits. */
void task_init(Task *task, TaskKind kind, const Position *position, const Options *options);
void task_destroy(Task *task);

/* Blocks until the task ends. Perft needs no searcher. */
void task_run(Task *task, Searcher *searcher);

#endif
