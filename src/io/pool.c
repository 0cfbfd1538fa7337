#include "io/pool.h"

#include "base/thread.h"
#include "engine/kept_searcher.h"
#include "io/loop.h"

#include <string.h>
#include <sys/queue.h>

/* A stopped job still owes a legal turn, and must not wait for it behind long searches. So it moves
 * to the express lane, whose one worker has the smallest of searchers. */
typedef enum { LANE_NORMAL, LANE_EXPRESS, LANES } LaneId;

typedef struct {
    TAILQ_HEAD(, Job) jobs;
    pthread_cond_t filled;
} Lane;

typedef struct {
    Pool *pool;
    Lane *lane;
    pthread_t thread;
    Workbench bench;
} PoolWorker;

struct Job {
    Task task;
    Pool *pool;
    Listener listener;
    struct event *news; /* the worker wakes the loop with it */
    struct event *time_limit;
    struct event *queue_limit;
    LIST_ENTRY(Job) among_all;

    /* Under the pool's lock. */
    Lane *lane; /* where it waits; null once a worker has it */
    TAILQ_ENTRY(Job) in_lane;
    bool done;
    bool has_report;
    SearchReport report;
};

struct Pool {
    struct event_base *loop;
    LIST_HEAD(, Job) jobs;
    uint64_t last_memory;

    pthread_mutex_t lock;
    Lane lanes[LANES];
    bool closing;

    int worker_count;
    PoolWorker workers[];
};

/* On the workers' threads */

static void pass_report(void *context, const SearchReport *report) {
    Job *job = context;
    pthread_mutex_lock(&job->pool->lock);
    job->report = *report;
    job->has_report = true;
    pthread_mutex_unlock(&job->pool->lock);
    event_active(job->news, 0, 0);
}

static void *work(void *context) {
    PoolWorker *worker = context;
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        Job *job = TAILQ_FIRST(&worker->lane->jobs);
        if (!job) {
            pthread_cond_wait(&worker->lane->filled, &pool->lock);
            continue;
        }
        TAILQ_REMOVE(&worker->lane->jobs, job, in_lane);
        job->lane = NULL;
        pthread_mutex_unlock(&pool->lock);
        workbench_run(&worker->bench, &job->task);
        pthread_mutex_lock(&pool->lock);
        job->done = true;
        event_active(job->news, 0, 0); /* under the lock, or the loop could free it first */
    }
    pthread_mutex_unlock(&pool->lock);
    workbench_destroy(&worker->bench);
    return NULL;
}

/* On the event loop's thread */

static void free_job(Job *job) {
    LIST_REMOVE(job, among_all);
    event_discard(job->news);
    event_discard(job->time_limit);
    event_discard(job->queue_limit);
    task_destroy(&job->task);
    free(job);
}

static void on_news(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Job *job = context;
    SearchReport report;
    pthread_mutex_lock(&job->pool->lock);
    bool done = job->done;
    bool has_report = job->has_report;
    if (has_report)
        report = job->report;
    job->has_report = false;
    pthread_mutex_unlock(&job->pool->lock);

    if (has_report && job->listener.on_report)
        job->listener.on_report(job->listener.context, &report);
    if (!done)
        return;
    if (job->listener.on_done)
        job->listener.on_done(job->listener.context, &job->task);
    free_job(job);
}

/* Call it with the lock held. */
static void enqueue(Job *job) {
    if (job->lane)
        TAILQ_REMOVE(&job->lane->jobs, job, in_lane);
    if (job->task.stop) {
        job->task.options.values[OPTION_THREADS] = 1;
        job->task.options.values[OPTION_HASH] = 1;
    }
    job->lane = &job->pool->lanes[job->task.stop ? LANE_EXPRESS : LANE_NORMAL];
    TAILQ_INSERT_TAIL(&job->lane->jobs, job, in_lane);
    pthread_cond_signal(&job->lane->filled);
}

static void stop_if_waiting(Job *job) {
    pthread_mutex_lock(&job->pool->lock);
    if (job->lane && !job->task.stop) {
        job->task.stop = true;
        enqueue(job);
    }
    pthread_mutex_unlock(&job->pool->lock);
}

void job_stop(Job *job) {
    stop_if_waiting(job);
    job->task.stop = true;
}

void job_abandon(Job *job) {
    job->listener = (Listener){0};
    job->task.stop = true;
    pthread_mutex_lock(&job->pool->lock);
    Lane *lane = job->lane;
    if (lane)
        TAILQ_REMOVE(&lane->jobs, job, in_lane);
    pthread_mutex_unlock(&job->pool->lock);
    if (lane)
        free_job(job);
}

static void on_time_limit(evutil_socket_t unused, short what, void *job) {
    (void)unused, (void)what;
    job_stop(job);
}

static void on_queue_limit(evutil_socket_t unused, short what, void *job) {
    (void)unused, (void)what;
    stop_if_waiting(job);
}

static Job *create_job(Pool *pool, Task *task, Listener listener) {
    Job *job = aligned_alloc(_Alignof(Job), sizeof *job);
    if (!job) {
        task_destroy(task);
        return NULL;
    }
    *job = (Job){.pool = pool, .listener = listener};
    memcpy(&job->task, task, sizeof *task);
    LIST_INSERT_HEAD(&pool->jobs, job, among_all);
    job->news = event_new(pool->loop, -1, 0, on_news, job);
    job->time_limit = evtimer_new(pool->loop, on_time_limit, job);
    job->queue_limit = evtimer_new(pool->loop, on_queue_limit, job);
    if (job->news && job->time_limit && job->queue_limit)
        return job;
    free_job(job);
    return NULL;
}

Job *pool_submit(Pool *pool, Task *task, Micros time_limit, Listener listener, Error *error) {
    Job *job = create_job(pool, task, listener);
    if (!job) {
        fail(error, "out of memory");
        return NULL;
    }
    SearchRequest *request = &job->task.request;
    request->on_report = listener.on_report ? pass_report : NULL;
    request->context = job;
    if (time_limit)
        timer_start(job->time_limit, time_limit);
    if (request->budget.aim)
        timer_start(job->queue_limit, request->started + request->budget.aim - clock_now());
    pthread_mutex_lock(&pool->lock);
    enqueue(job);
    pthread_mutex_unlock(&pool->lock);
    return job;
}

uint64_t pool_fresh_memory(Pool *pool) {
    return ++pool->last_memory;
}

static bool add_worker(Pool *pool, LaneId lane, Error *error) {
    PoolWorker *worker = &pool->workers[pool->worker_count];
    *worker = (PoolWorker){.pool = pool, .lane = &pool->lanes[lane]};
    int failure = thread_start(&worker->thread, work, worker);
    if (failure)
        return fail(error, "cannot start a worker thread: %s", strerror(failure));
    pool->worker_count++;
    return true;
}

Pool *pool_create(struct event_base *loop, int workers, Error *error) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)(workers + 1) * sizeof(PoolWorker));
    if (!pool) {
        fail(error, "out of memory");
        return NULL;
    }
    pool->loop = loop;
    LIST_INIT(&pool->jobs);
    pthread_mutex_init(&pool->lock, NULL);
    for (LaneId id = 0; id < LANES; id++) {
        TAILQ_INIT(&pool->lanes[id].jobs);
        pthread_cond_init(&pool->lanes[id].filled, NULL);
    }
    while (pool->worker_count <= workers) {
        if (!add_worker(pool, pool->worker_count ? LANE_NORMAL : LANE_EXPRESS, error)) {
            pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_destroy(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    for (LaneId id = 0; id < LANES; id++)
        pthread_cond_broadcast(&pool->lanes[id].filled);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->worker_count; i++)
        pthread_join(pool->workers[i].thread, NULL);

    for (Job *job = LIST_FIRST(&pool->jobs), *next; job; job = next) {
        next = LIST_NEXT(job, among_all);
        free_job(job);
    }
    for (LaneId id = 0; id < LANES; id++)
        pthread_cond_destroy(&pool->lanes[id].filled);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
