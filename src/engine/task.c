#include "engine/task.h"

#include "review/report.h"
#include "review/review.h"
#include "rules/perft.h"

void searcher_cache_destroy(SearcherCache *cache) {
    searcher_destroy(cache->searcher);
    *cache = (SearcherCache){0};
}

static bool prepare_searcher(SearcherCache *cache, Task *task) {
    uint64_t threads = task->options.values[OPTION_THREADS];
    uint64_t hash = task->options.values[OPTION_HASH];
    if (!cache->searcher || cache->threads != threads || cache->hash != hash) {
        searcher_cache_destroy(cache);
        cache->searcher = options_create_searcher(&task->options, &task->error);
        cache->threads = threads;
        cache->hash = hash;
    } else if (cache->table_id != task->table_id) {
        searcher_forget(cache->searcher);
    }
    cache->table_id = task->table_id;
    return cache->searcher != NULL;
}

static bool is_stopped(void *context) {
    Task *task = context;
    if (task->runner->poll)
        task->runner->poll(task);
    return task->stop;
}

static bool count_sequences(Task *task) {
    const SearchRequest *request = &task->request;
    if (perft(&task->position, request->depth, request->path, is_stopped, task, &task->count))
        return true;
    return fail(&task->error, "interrupted: perft was stopped before its count was complete");
}

static void publish_report(void *context, const SearchReport *report) {
    Task *task = context;
    task->runner->publish(task, &(Progress){.report = *report});
}

static void publish_count(void *context, int done, int total) {
    Task *task = context;
    task->runner->publish(task, &(Progress){.done = done, .total = total});
}

static void count_visits(Task *task, Searcher *searcher) {
    searcher_think(searcher, &task->position, &task->request, &task->report);
    searcher_inspect(searcher, &task->position, &task->request, &task->visits);
}

static void run_review(Task *task, Searcher *searcher) {
    const SearchRequest *request = &task->request;
    Reviewer reviewer = {.searcher = searcher,
                         .evaluation = request->evaluation,
                         .strength = task->review_strength,
                         .time = task->review_time,
                         .nodes = request->nodes,
                         .stop = request->stop,
                         .on_progress = publish_count,
                         .poll = request->poll,
                         .context = task};
    Review *review = malloc(sizeof *review);
    if (review) {
        review_game(&reviewer, &task->reviewed->record, review);
        review_write_json(review, &task->review);
    }
    task->review.failed |= !review;
    free(review);
}

void task_run(Task *task, SearcherCache *cache) {
    SearchRequest *request = &task->request;
    request->stop = &task->stop;
    request->on_report = publish_report;
    request->poll = task->runner->poll;
    request->context = task;
    if (task->kind == TASK_PERFT)
        task->failed = !count_sequences(task);
    else if (!prepare_searcher(cache, task))
        task->failed = true;
    else if (task->kind == TASK_THINK)
        searcher_think(cache->searcher, &task->position, request, &task->report);
    else if (task->kind == TASK_VISITS)
        count_visits(task, cache->searcher);
    else if (task->kind == TASK_REVIEW)
        run_review(task, cache->searcher);
    else if (!task->stop)
        task->solution = searcher_solve(cache->searcher, &task->position, request);
}

void task_destroy(Task *task) {
    options_destroy(&task->options);
    if (task->reviewed)
        record_destroy(&task->reviewed->record);
    free(task->reviewed);
    buffer_destroy(&task->review);
}
