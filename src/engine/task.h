/* Long work, and the runner that does it. A task has its own copy of all that it needs, so that it
 * can run on another thread and outlive the session that asked for it. A runner knows nothing of
 * what a task does: a new kind is a case in task_run. */
#ifndef TZAAR_ENGINE_TASK_H
#define TZAAR_ENGINE_TASK_H

#include "engine/options.h"
#include "engine/record_view.h"
#include "review/strength.h"
#include "search/searcher.h"

typedef struct Task Task;
typedef struct Runner Runner;

typedef enum { TASK_THINK, TASK_VISITS, TASK_SOLVE, TASK_PERFT, TASK_REVIEW } TaskKind;

/* What a task has found so far. It is copied between threads; its listener hears each one. */
typedef struct {
    SearchReport report; /* a review's has no lines */
    int done, total;     /* of a review */
} Progress;

/* Both are called on the session's thread, and either may be null. */
typedef struct {
    void (*on_progress)(void *context, const Progress *progress);
    void (*on_done)(void *context, const Task *task); /* the task is gone after it */
    void *context;
} Listener;

struct Task {
    Position position;
    Options options;
    SearchRequest request; /* perft takes its depth from here too, and a review its nodes */
    RecordView *reviewed;  /* the task's own */
    Micros review_time;    /* for the whole game; or 0 */
    uint64_t table_id;     /* a table keeps its entries for tasks with the same number */
    Micros time_limit;     /* after which a server's runner stops it; or 0 */
    Runner *runner;
    Listener listener; /* all null once the task is abandoned */
    StrengthChoice review_strength;
    TaskKind kind;
    atomic_bool stop;

    bool failed;
    Error error;
    SearchReport report; /* of TASK_THINK and TASK_VISITS */
    PositionReport visits;
    Solution solution; /* of TASK_SOLVE */
    uint64_t count;    /* of TASK_PERFT */
    Buffer review;     /* of TASK_REVIEW, as JSON */
};

/* There are two: engine/blocking_runner.h, and the threads of io/pool.h. */
struct Runner {
    /* On the session's thread. `start` returns the runner's own copy of the task, which it will run
     * later and then destroy; or null if memory is short. `stop` makes that copy end soon. */
    Task *(*start)(const Task *task);
    void (*stop)(Task *task);

    /* On the thread that runs the task. `poll` is called many times a millisecond, or is null. */
    void (*publish)(Task *task, const Progress *progress);
    void (*poll)(void *task);

    uint64_t last_table_id;
};

/* A searcher that is made when a task first needs it, and kept while later tasks fit it. Start with
 * `SearcherCache cache = {0};`. */
typedef struct {
    Searcher *searcher;
    uint64_t threads, hash, table_id;
} SearcherCache;

void searcher_cache_destroy(SearcherCache *cache);

/* Blocks until the task ends. It fails if the machine cannot give its searcher. */
void task_run(Task *task, SearcherCache *cache);

/* On the session's thread. It frees what the task holds, but not the task. */
void task_destroy(Task *task);

static inline Turn task_best_turn(const Task *task) {
    return task->report.lines[0].turns[0];
}

static inline uint64_t runner_new_table_id(Runner *runner) {
    return ++runner->last_table_id;
}

#endif
