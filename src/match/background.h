/* Work on a thread, one piece at a time, since a slow disk must not hold up the loop while the
 * engines' clocks run. Start with `Background background = {0};`. */
#ifndef TZAAR_MATCH_BACKGROUND_H
#define TZAAR_MATCH_BACKGROUND_H

#include "base/error.h"

#include <pthread.h>
#include <stdatomic.h>

typedef bool Work(void *context, Error *error);

typedef struct {
    Work *work;
    void *context;
    pthread_t thread;
    bool has_thread, failed;
    atomic_bool busy;
    Error error;
} Background;

/* The last piece must have been through background_finish. */
void background_start(Background *background, Work *work, void *context);

/* Waits until it is not `busy`, and says how the last piece went. */
bool background_finish(Background *background, Error *error);

#endif
