#include "base/thread_group.h"

#ifdef __wasm__

struct ThreadGroup {
    char unused;
};

/* Any number is accepted, so that a controller's settings work here too. Only member 0 runs. */
ThreadGroup *thread_group_create(int members, Error *error) {
    static ThreadGroup caller_alone;
    (void)members, (void)error;
    return &caller_alone;
}

void thread_group_destroy(ThreadGroup *group) {
    (void)group;
}

void thread_group_run(ThreadGroup *group, ThreadTask *task, void *context) {
    (void)group;
    task(context, 0);
}

#else

#include "base/thread.h"

#include <stdlib.h>
#include <string.h>

struct ThreadGroup {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    ThreadTask *task; /* null tells the threads to end */
    void *context;
    unsigned round; /* counts the tasks given */
    int busy;
    int numbered; /* threads that have taken a member's number */
    int thread_count;
    pthread_t threads[];
};

static void *serve(void *argument) {
    ThreadGroup *group = argument;
    pthread_mutex_lock(&group->lock);
    int member = ++group->numbered;
    for (unsigned done = 0;; done++) {
        while (group->round == done)
            pthread_cond_wait(&group->changed, &group->lock);
        if (!group->task)
            break;
        pthread_mutex_unlock(&group->lock);
        group->task(group->context, member);
        pthread_mutex_lock(&group->lock);
        if (--group->busy == 0)
            pthread_cond_broadcast(&group->changed);
    }
    pthread_mutex_unlock(&group->lock);
    return NULL;
}

/* Returns 0 or an errno value. */
static int start_threads(ThreadGroup *group, int count) {
    int failure = 0;
    while (group->thread_count < count && !failure) {
        failure = thread_start(&group->threads[group->thread_count], serve, group);
        group->thread_count += !failure;
    }
    return failure;
}

ThreadGroup *thread_group_create(int members, Error *error) {
    ThreadGroup *group = calloc(1, sizeof *group + (size_t)members * sizeof(pthread_t));
    if (!group) {
        fail(error, "out of memory");
        return NULL;
    }
    pthread_mutex_init(&group->lock, NULL);
    pthread_cond_init(&group->changed, NULL);
    int failure = start_threads(group, members - 1);
    if (failure) {
        fail(error, "cannot start %d threads: %s", members, strerror(failure));
        thread_group_destroy(group);
        return NULL;
    }
    return group;
}

static void announce(ThreadGroup *group, ThreadTask *task, void *context) {
    pthread_mutex_lock(&group->lock);
    group->task = task;
    group->context = context;
    group->busy = group->thread_count;
    group->round++;
    pthread_cond_broadcast(&group->changed);
    pthread_mutex_unlock(&group->lock);
}

void thread_group_destroy(ThreadGroup *group) {
    if (!group)
        return;
    announce(group, NULL, NULL);
    for (int i = 0; i < group->thread_count; i++)
        pthread_join(group->threads[i], NULL);
    pthread_cond_destroy(&group->changed);
    pthread_mutex_destroy(&group->lock);
    free(group);
}

void thread_group_run(ThreadGroup *group, ThreadTask *task, void *context) {
    announce(group, task, context);
    task(context, 0);
    pthread_mutex_lock(&group->lock);
    while (group->busy > 0)
        pthread_cond_wait(&group->changed, &group->lock);
    pthread_mutex_unlock(&group->lock);
}

#endif
