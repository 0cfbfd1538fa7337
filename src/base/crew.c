#include "base/crew.h"

#include "base/thread.h"

#include <stdlib.h>
#include <string.h>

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

/* Returns 0 or an errno value. */
static int start_threads(Crew *crew, int count) {
    int failure = 0;
    while (crew->thread_count < count && !failure) {
        failure = thread_start(&crew->threads[crew->thread_count], serve, crew);
        crew->thread_count += !failure;
    }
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
