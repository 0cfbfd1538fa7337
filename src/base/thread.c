#include "base/thread.h"

/* Some systems' default is far smaller. */
#define STACK_BYTES ((size_t)4 << 20)

int thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = pthread_create(thread, &attributes, run, context);
    pthread_attr_destroy(&attributes);
    return failure;
}
