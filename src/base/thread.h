/* Starts a thread that has room for a deep search. */
#ifndef TZAAR_BASE_THREAD_H
#define TZAAR_BASE_THREAD_H

#include <pthread.h>

/* Returns 0 or an errno value. */
int thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

#endif
