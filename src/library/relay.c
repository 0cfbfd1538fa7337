#include "library/relay.h"

#include "base/thread.h"

void relay_init(Relay *relay, void (*work)(void *context),
                void (*hear)(void *context, const char *text), void *context) {
    *relay = (Relay){.work = work, .hear = hear, .context = context};
    pthread_mutex_init(&relay->lock, NULL);
    pthread_cond_init(&relay->changed, NULL);
}

void relay_destroy(Relay *relay) {
    pthread_cond_destroy(&relay->changed);
    pthread_mutex_destroy(&relay->lock);
}

static void *work_alone(void *context) {
    Relay *relay = context;
    relay->work(relay->context);
    pthread_mutex_lock(&relay->lock);
    relay->working = false;
    pthread_cond_signal(&relay->changed);
    pthread_mutex_unlock(&relay->lock);
    return NULL;
}

static void hear_until_done(Relay *relay) {
    pthread_mutex_lock(&relay->lock);
    while (relay->working) {
        if (relay->text) {
            relay->hear(relay->context, relay->text);
            relay->text = NULL;
            pthread_cond_signal(&relay->changed);
        }
        pthread_cond_wait(&relay->changed, &relay->lock);
    }
    pthread_mutex_unlock(&relay->lock);
}

void relay_run(Relay *relay) {
    pthread_t thread;
    relay->working = true;
    if (thread_start(&thread, work_alone, relay) == 0) {
        hear_until_done(relay);
        pthread_join(thread, NULL);
    } else {
        relay->working = false;
        relay->work(relay->context);
    }
}

void relay_say(Relay *relay, const char *text) {
    if (!relay->working) {
        relay->hear(relay->context, text);
        return;
    }
    pthread_mutex_lock(&relay->lock);
    relay->text = text;
    pthread_cond_signal(&relay->changed);
    while (relay->text)
        pthread_cond_wait(&relay->changed, &relay->lock);
    pthread_mutex_unlock(&relay->lock);
}
