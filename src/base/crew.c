#include "base/crew.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Some systems' default is too small for a deep search. */
#define STACK_BYTES ((size_t)4 << 20)

struct Crew {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    CrewTask *task; /* null tells the threads to end */
    void *context;
    unsigned round; /* counts the tasks given */
    int busy;
    int numbered; /* threads that have taken a member's number */
    int thread_count;
    pthread_t threads[];
};

static void *serve(void *argument) {
    Crew *crew = argument;
    pthread_mutex_lock(&crew->lock);
    int member = ++crew->numbered;
    for (unsigned done = 0;; done++) {
        while (crew->round == done)
            pthread_cond_wait(&crew->changed, &crew->lock);
        if (!crew->task)
            break;
        pthread_mutex_unlock(&crew->lock);
        crew->task(crew->context, member);
        pthread_mutex_lock(&crew->lock);
        if (--crew->busy == 0)
            pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Returns 0 or an errno value. The threads block all signals, which are the event loop's. */
static int start_threads(Crew *crew, int count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = 0;
    while (crew->thread_count < count && !failure) {
        failure = pthread_create(&crew->threads[crew->thread_count], &attributes, serve, crew);
        crew->thread_count += !failure;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return failure;
}

Crew *crew_create(int members, Error *error) {
    Crew *crew = calloc(1, sizeof *crew + (size_t)members * sizeof(pthread_t));
    if (!crew) {
        fail(error, "out of memory");
        return NULL;
    }
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    int failure = start_threads(crew, members - 1);
    if (failure) {
        fail(error, "cannot start %d threads: %s", members, strerror(failure));
        crew_destroy(crew);
        return NULL;
    }
    return crew;
}

static void announce(Crew *crew, CrewTask *task, void *context) {
    pthread_mutex_lock(&crew->lock);
    crew->task = task;
    crew->context = context;
    crew->busy = crew->thread_count;
    crew->round++;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

void crew_destroy(Crew *crew) {
    if (!crew)
        return;
    announce(crew, NULL, NULL);
    for (int i = 0; i < crew->thread_count; i++)
        pthread_join(crew->threads[i], NULL);
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

void crew_run(Crew *crew, CrewTask *task, void *context) {
    announce(crew, task, context);
    task(context, 0);
    pthread_mutex_lock(&crew->lock);
    while (crew->busy > 0)
        pthread_cond_wait(&crew->changed, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}
