#include "io/pool.h"

#include "io/loop.h"

#include <errno.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

/* A search that gets a processor ends within this of its own limit. */
#define DEADLINE_GRACE (2 * MILLISECOND)

typedef struct Pool Pool;
typedef struct PoolWorker PoolWorker;

/* A task in the pool's care. */
typedef struct Job {
    Task task;
    Pool *pool;
    bool streams;
    bool urgent; /* it is a search for a turn or a hint */
    bool queued;
    PoolWorker *worker; /* or null */
    atomic_bool paused; /* only the loop changes it, and under the lock */
    Micros latest;      /* when its budget, if it has one, is overrun */
    TAILQ_ENTRY(Job) in_queue;
    struct event *time_limit;
    struct event *deadline;

    /* Under the pool's lock. */
    bool done;
    Buffer unheard; /* each Progress that the listener has yet to hear */
    bool timed;     /* it is a search for a turn, whose deadline is still to come */
    Task stand_in;  /* of a timed job: a copy, with the last report */
} Job;

struct PoolWorker {
    Pool *pool;
    pthread_t thread;
    pthread_cond_t called;
    SearcherCache cache;
    Job *job;          /* only the loop changes it, and under the lock */
    uint64_t table_id; /* the loop's note of its last job */
    Micros last_called;
};

struct Pool {
    Runner runner;
    struct event_base *loop;
    TAILQ_HEAD(, Job) queue;
    SearcherCache own_cache;

    /* Workers wake the loop by a pipe. event_active would do it while holding the loop's lock, and
     * on a busy machine the loop would then wait for that worker's next share of a processor. */
    int news[2];
    struct event *news_came;

    pthread_mutex_t lock;
    bool closing;
    int most_running;
    int worker_count; /* up to twice that */
    PoolWorker workers[];
};

/* On the workers' threads */

static void wake_loop(const Pool *pool) {
    (void)!write(pool->news[1], "", 1); /* if the pipe is full, the loop is woken already */
}

static void publish(Task *task, const Progress *progress) {
    Job *job = (Job *)task;
    pthread_mutex_lock(&job->pool->lock);
    if (job->timed)
        job->stand_in.report = progress->report;
    if (job->streams)
        buffer_append(&job->unheard, (const char *)progress, sizeof *progress);
    pthread_mutex_unlock(&job->pool->lock);
    if (job->streams)
        wake_loop(job->pool);
}

static void wait_while_paused(void *task) {
    Job *job = task;
    if (!job->paused)
        return;
    pthread_mutex_lock(&job->pool->lock);
    while (job->paused)
        pthread_cond_wait(&job->worker->called, &job->pool->lock);
    pthread_mutex_unlock(&job->pool->lock);
}

/* Null once the pool is closing. */
static Job *await_job(PoolWorker *worker) {
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing && (!worker->job || worker->job->done))
        pthread_cond_wait(&worker->called, &pool->lock);
    Job *job = pool->closing ? NULL : worker->job;
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void *work(void *context) {
    PoolWorker *worker = context;
    for (Job *job; (job = await_job(worker));) {
        task_run(&job->task, &worker->cache);
        pthread_mutex_lock(&worker->pool->lock);
        job->done = true;
        pthread_mutex_unlock(&worker->pool->lock);
        wake_loop(worker->pool);
    }
    searcher_cache_destroy(&worker->cache);
    return NULL;
}

/* On the event loop's thread */

static void leave_queue(Job *job) {
    if (job->queued)
        TAILQ_REMOVE(&job->pool->queue, job, in_queue);
    job->queued = false;
}

static void free_job(Job *job) {
    leave_queue(job);
    event_discard(job->time_limit);
    event_discard(job->deadline);
    buffer_destroy(&job->unheard);
    task_destroy(&job->task);
    free(job);
}

static bool add_worker(Pool *pool, Error *error) {
    PoolWorker *worker = &pool->workers[pool->worker_count];
    worker->pool = pool;
    pthread_cond_init(&worker->called, NULL);
    int failure = loop_start_thread(&worker->thread, work, worker);
    if (failure)
        return fail(error, "cannot start a worker thread: %s", strerror(failure));
    pool->worker_count++;
    return true;
}

/* The idle worker that has this table, or else the one whose table is the stalest, or else a new
 * one; or null. */
static PoolWorker *choose_worker(Pool *pool, uint64_t table_id) {
    PoolWorker *chosen = NULL;
    for (PoolWorker *each = pool->workers; each < pool->workers + pool->worker_count; each++) {
        if (!each->job && each->table_id == table_id)
            return each;
        if (!each->job && (!chosen || each->last_called < chosen->last_called))
            chosen = each;
    }
    if (!chosen && pool->worker_count < 2 * pool->most_running && add_worker(pool, NULL))
        return &pool->workers[pool->worker_count - 1];
    return chosen;
}

static bool run_job(Job *job) {
    PoolWorker *worker = job->worker = choose_worker(job->pool, job->task.table_id);
    if (!worker)
        return false;
    leave_queue(job);
    worker->table_id = job->task.table_id;
    worker->last_called = clock_now();
    pthread_mutex_lock(&job->pool->lock);
    worker->job = job;
    pthread_mutex_unlock(&job->pool->lock);
    pthread_cond_signal(&worker->called);
    return true;
}

static void set_paused(Job *job, bool paused) {
    pthread_mutex_lock(&job->pool->lock);
    job->paused = paused;
    pthread_mutex_unlock(&job->pool->lock);
    pthread_cond_signal(&job->worker->called);
}

/* What the workers are doing. */
typedef struct {
    int running;
    bool any_stopping;
    Job *paused, *pausable; /* one of each, or null */
} Load;

static Load measure_load(const Pool *pool) {
    Load load = {0};
    for (int i = 0; i < pool->worker_count; i++) {
        Job *job = pool->workers[i].job;
        if (job && job->paused) {
            load.paused = job;
        } else if (job) {
            load.running++;
            load.any_stopping |= job->task.stop;
            load.pausable = job->urgent ? load.pausable : job;
        }
    }
    return load;
}

static Job *first_urgent(const Pool *pool) {
    Job *job = TAILQ_FIRST(&pool->queue);
    while (job && !job->urgent)
        job = TAILQ_NEXT(job, in_queue);
    return job;
}

/* Turns and hints come first, then what they have paused, and then the rest in order. A job that is
 * stopping is about to free its worker, whose table the next search of its session can use. */
static bool hand_out_job(Pool *pool) {
    Load load = measure_load(pool);
    Job *urgent = first_urgent(pool);
    if (load.running >= pool->most_running) {
        if (!urgent || !load.pausable || load.any_stopping || !run_job(urgent))
            return false;
        set_paused(load.pausable, true);
        return true;
    }
    if (urgent && run_job(urgent))
        return true;
    if (!load.paused)
        return !TAILQ_EMPTY(&pool->queue) && run_job(TAILQ_FIRST(&pool->queue));
    set_paused(load.paused, false);
    return true;
}

static void hand_out_jobs(Pool *pool) {
    while (hand_out_job(pool))
        continue;
}

static void tell_result(Job *job, const Task *result) {
    Listener listener = job->task.listener;
    job->task.listener = (Listener){0};
    if (listener.on_done)
        listener.on_done(listener.context, result);
}

static void hear_from(PoolWorker *worker) {
    Job *job = worker->job;
    pthread_mutex_lock(&worker->pool->lock);
    bool done = job->done;
    Buffer unheard = job->unheard;
    job->unheard = (Buffer){0};
    worker->job = done ? NULL : job;
    pthread_mutex_unlock(&worker->pool->lock);

    const Listener *listener = &job->task.listener;
    for (size_t at = 0; at < unheard.length && listener->on_progress; at += sizeof(Progress))
        listener->on_progress(listener->context, (const Progress *)(unheard.data + at));
    buffer_destroy(&unheard);
    if (done) {
        tell_result(job, &job->task);
        free_job(job);
    }
}

static void on_news(evutil_socket_t pipe_end, short what, void *context) {
    (void)what;
    Pool *pool = context;
    char signs[256];
    (void)!read(pipe_end, signs, sizeof signs);
    for (int i = 0; i < pool->worker_count; i++)
        if (pool->workers[i].job)
            hear_from(&pool->workers[i]);
    hand_out_jobs(pool);
}

static void publish_nothing(Task *task, const Progress *progress) {
    (void)task, (void)progress;
}

/* A stopped search still gives a legal turn, within microseconds. */
static void run_stopped(Pool *pool, Task *task) {
    task->stop = true;
    task->options.values[OPTION_THREADS] = task->options.values[OPTION_HASH] = 1;
    task->runner = &(Runner){.publish = publish_nothing};
    task_run(task, &pool->own_cache);
    task->runner = &pool->runner;
}

/* The job goes on until its worker notices, but nobody hears of it. */
static void answer_for_worker(Job *job) {
    pthread_mutex_lock(&job->pool->lock);
    bool late = job->timed && !job->done;
    job->timed = false;
    pthread_mutex_unlock(&job->pool->lock);
    if (!late || !job->task.listener.on_done)
        return;
    job->task.stop = true;
    if (!job->stand_in.report.line_count)
        run_stopped(job->pool, &job->stand_in);
    tell_result(job, &job->stand_in);
}

/* It comes when the budget's aim is up and again at the latest, or after a stop in the queue. */
static void on_deadline(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Job *job = context;
    if (!job->worker) {
        leave_queue(job);
        run_stopped(job->pool, &job->task);
        tell_result(job, &job->task);
        free_job(job);
    } else if (clock_now() < job->latest) {
        timer_start(job->deadline, job->latest - clock_now());
    } else if (job->paused) {
        job->task.stop = true;
        set_paused(job, false);
    } else {
        answer_for_worker(job);
    }
}

static void stop(Task *task) {
    Job *job = (Job *)task;
    task->stop = true;
    if (job->paused)
        set_paused(job, false);
    if (job->worker)
        return;
    leave_queue(job);
    if (task->listener.on_done)
        timer_start(job->deadline, 0); /* its caller is not ready for the result yet */
    else
        free_job(job);
}

static void on_time_limit(evutil_socket_t unused, short what, void *task) {
    (void)unused, (void)what;
    stop(task);
}

static void set_timers(Job *job) {
    const Task *task = &job->task;
    const SearchRequest *request = &task->request;
    if (task->time_limit)
        timer_start(job->time_limit, task->time_limit);
    if (!request->budget.most)
        return;
    timer_start(job->deadline, request->started + request->budget.aim - clock_now());
    job->latest = request->started + request->budget.most + DEADLINE_GRACE;
    job->timed = job->urgent;
    if (job->timed)
        memcpy(&job->stand_in, task, sizeof *task);
}

static Task *start(const Task *task) {
    Pool *pool = (Pool *)task->runner;
    Job *job = aligned_alloc(_Alignof(Job), sizeof *job);
    if (!job)
        return NULL;
    *job = (Job){.pool = pool,
                 .streams = task->listener.on_progress != NULL,
                 .urgent = task->kind == TASK_THINK && !task->listener.on_progress,
                 .time_limit = evtimer_new(pool->loop, on_time_limit, job),
                 .deadline = evtimer_new(pool->loop, on_deadline, job)};
    if (!job->time_limit || !job->deadline) {
        free_job(job);
        return NULL;
    }
    memcpy(&job->task, task, sizeof *task);
    set_timers(job);
    if (task->stop) {
        timer_start(job->deadline, 0);
    } else {
        job->queued = true;
        TAILQ_INSERT_TAIL(&pool->queue, job, in_queue);
        hand_out_jobs(pool);
    }
    return &job->task;
}

static bool open_news(Pool *pool, Error *error) {
    if (pipe(pool->news) != 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) {
        evutil_make_socket_nonblocking(pool->news[end]);
        evutil_make_socket_closeonexec(pool->news[end]);
    }
    pool->news_came = event_new(pool->loop, pool->news[0], EV_READ | EV_PERSIST, on_news, pool);
    return (pool->news_came && event_add(pool->news_came, NULL) == 0) ||
           fail(error, "out of memory");
}

Runner *pool_create(struct event_base *loop, int workers, Error *error) {
    Pool *pool = calloc(1, sizeof *pool + 2 * (size_t)workers * sizeof(PoolWorker));
    if (!pool) {
        fail(error, "out of memory");
        return NULL;
    }
    pool->runner =
        (Runner){.start = start, .stop = stop, .publish = publish, .poll = wait_while_paused};
    pool->most_running = workers;
    pool->loop = loop;
    pool->news[0] = pool->news[1] = -1;
    TAILQ_INIT(&pool->queue);
    pthread_mutex_init(&pool->lock, NULL);

    /* Now, since at a deadline mapping memory could wait for a worker that is clearing its table.
     */
    pool->own_cache =
        (SearcherCache){.searcher = searcher_create(1, 1, error), .threads = 1, .hash = 1};
    bool ready = pool->own_cache.searcher && open_news(pool, error);
    while (ready && pool->worker_count < workers)
        ready = add_worker(pool, error);
    if (!ready)
        pool_destroy(&pool->runner);
    return ready ? &pool->runner : NULL;
}

void pool_destroy(Runner *runner) {
    Pool *pool = (Pool *)runner;
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_mutex_unlock(&pool->lock);
    for (PoolWorker *each = pool->workers; each < pool->workers + pool->worker_count; each++) {
        pthread_cond_signal(&each->called);
        pthread_join(each->thread, NULL);
        pthread_cond_destroy(&each->called);
        if (each->job)
            free_job(each->job);
    }
    event_discard(pool->news_came);
    close(pool->news[0]);
    close(pool->news[1]);
    searcher_cache_destroy(&pool->own_cache);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
