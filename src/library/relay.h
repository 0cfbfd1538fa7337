/* Runs work on a thread of its own, while the thread that waits for it hears what it has to say.
 * A deep proof needs over a MiB of stack, which is more than many programs' threads have. */
#ifndef TZAAR_LIBRARY_RELAY_H
#define TZAAR_LIBRARY_RELAY_H

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    void (*work)(void *context);
    void (*hear)(void *context, const char *text);
    void *context;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool working;     /* on its own thread */
    const char *text; /* said, and not yet heard */
} Relay;

/* It must not move. */
void relay_init(Relay *relay, void (*work)(void *context),
                void (*hear)(void *context, const char *text), void *context);
void relay_destroy(Relay *relay);

/* Returns when the work is done. If the system refuses a thread, the caller's does the work. */
void relay_run(Relay *relay);

/* For the work. Returns when the text has been heard. */
void relay_say(Relay *relay, const char *text);

#endif
