#include "io/pool.h"

#include "io/loop.h"

#include <string.h>
#include <sys/queue.h>

/* A stopped job still owes a legal turn, and must not wait for it behind long searches. So it moves
 * to the express lane, whose one worker has the smallest of searchers. */
typedef enum { LANE_NORMAL, LANE_EXPRESS, LANES } LaneId;

typedef struct Pool Pool;
typedef struct Job Job; /* a task in the pool's care */

typedef struct {
    TAILQ_HEAD(, Job) jobs;
    pthread_cond_t filled;
} Lane;

typedef struct {
    Pool *pool;
    Lane *lane;
    pthread_t thread;
    SearcherCache cache;
} PoolWorker;

struct Job {
    Task task;
    Pool *pool;
    bool streams;
    struct event *news; /* the worker wakes the loop with it */
    struct event *time_limit;
    struct event *queue_limit;
    LIST_ENTRY(Job) among_all;

    /* Under the pool's lock. */
    Lane *lane; /* where it waits; null once a worker has it */
    TAILQ_ENTRY(Job) in_lane;
    bool done;
    Buffer unheard; /* each Progress that the listener has yet to hear */
};

struct Pool {
    Runner runner;
    struct event_base *loop;
    LIST_HEAD(, Job) jobs;

    pthread_mutex_t lock;
    Lane lanes[LANES];
    bool closing;

    int worker_count;
    PoolWorker workers[];
};

/* On the workers' threads */

static void publish(Task *task, const Progress *progress) {
    Job *job = (Job *)task;
    if (!job->streams)
        return;
    pthread_mutex_lock(&job->pool->lock);
    buffer_append(&job->unheard, (const char *)progress, sizeof *progress);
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
        task_run(&job->task, &worker->cache);
        pthread_mutex_lock(&pool->lock);
        job->done = true;
        event_active(job->news, 0, 0); /* under the lock, or the loop could free it first */
    }
    pthread_mutex_unlock(&pool->lock);
    searcher_cache_destroy(&worker->cache);
    return NULL;
}

/* On the event loop's thread */

static void free_job(Job *job) {
    LIST_REMOVE(job, among_all);
    event_discard(job->news);
    event_discard(job->time_limit);
    event_discard(job->queue_limit);
    buffer_destroy(&job->unheard);
    task_destroy(&job->task);
    free(job);
}

static void on_news(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Job *job = context;
    pthread_mutex_lock(&job->pool->lock);
    bool done = job->done;
    Buffer unheard = job->unheard;
    job->unheard = (Buffer){0};
    pthread_mutex_unlock(&job->pool->lock);

    const Listener *listener = &job->task.listener;
    for (size_t at = 0; at < unheard.length && listener->on_progress; at += sizeof(Progress))
        listener->on_progress(listener->context, (const Progress *)(unheard.data + at));
    buffer_destroy(&unheard);
    if (!done)
        return;
    if (listener->on_done)
        listener->on_done(listener->context, &job->task);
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

static void stop(Task *task) {
    Job *job = (Job *)task;
    pthread_mutex_lock(&job->pool->lock);
    bool unwanted = job->lane && !task->listener.on_done;
    if (unwanted)
        TAILQ_REMOVE(&job->lane->jobs, job, in_lane);
    pthread_mutex_unlock(&job->pool->lock);
    if (unwanted) {
        free_job(job);
        return;
    }
    stop_if_waiting(job);
    task->stop = true;
}

static void on_time_limit(evutil_socket_t unused, short what, void *task) {
    (void)unused, (void)what;
    stop(task);
}

static void on_queue_limit(evutil_socket_t unused, short what, void *job) {
    (void)unused, (void)what;
    stop_if_waiting(job);
}

static Task *start(const Task *task) {
    Pool *pool = (Pool *)task->runner;
    Job *job = aligned_alloc(_Alignof(Job), sizeof *job);
    if (!job)
        return NULL;
    *job = (Job){.pool = pool,
                 .streams = task->listener.on_progress != NULL,
                 .news = event_new(pool->loop, -1, 0, on_news, job),
                 .time_limit = evtimer_new(pool->loop, on_time_limit, job),
                 .queue_limit = evtimer_new(pool->loop, on_queue_limit, job)};
    LIST_INSERT_HEAD(&pool->jobs, job, among_all);
    if (!job->news || !job->time_limit || !job->queue_limit) {
        free_job(job);
        return NULL;
    }
    memcpy(&job->task, task, sizeof *task);
    const SearchRequest *request = &task->request;
    if (task->time_limit)
        timer_start(job->time_limit, task->time_limit);
    if (request->budget.aim)
        timer_start(job->queue_limit, request->started + request->budget.aim - clock_now());
    pthread_mutex_lock(&pool->lock);
    enqueue(job);
    pthread_mutex_unlock(&pool->lock);
    return &job->task;
}

static bool add_worker(Pool *pool, LaneId lane, Error *error) {
    PoolWorker *worker = &pool->workers[pool->worker_count];
    *worker = (PoolWorker){.pool = pool, .lane = &pool->lanes[lane]};
    int failure = loop_start_thread(&worker->thread, work, worker);
    if (failure)
        return fail(error, "cannot start a worker thread: %s", strerror(failure));
    pool->worker_count++;
    return true;
}

Runner *pool_create(struct event_base *loop, int workers, Error *error) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)(workers + 1) * sizeof(PoolWorker));
    if (!pool) {
        fail(error, "out of memory");
        return NULL;
    }
    pool->runner = (Runner){.start = start, .stop = stop, .publish = publish};
    pool->loop = loop;
    LIST_INIT(&pool->jobs);
    pthread_mutex_init(&pool->lock, NULL);
    for (LaneId id = 0; id < LANES; id++) {
        TAILQ_INIT(&pool->lanes[id].jobs);
        pthread_cond_init(&pool->lanes[id].filled, NULL);
    }
    while (pool->worker_count <= workers) {
        if (!add_worker(pool, pool->worker_count ? LANE_NORMAL : LANE_EXPRESS, error)) {
            pool_destroy(&pool->runner);
            return NULL;
        }
    }
    return &pool->runner;
}

void pool_destroy(Runner *runner) {
    Pool *pool = (Pool *)runner;
    if (!pool)
        return;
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
