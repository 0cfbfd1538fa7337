#include "match/background.h"

#include "io/loop.h"

static void *run(void *context) {
    Background *background = context;
    background->failed = !background->work(background->context, &background->error);
    background->busy = false;
    return NULL;
}

void background_start(Background *background, Work *work, void *context) {
    *background = (Background){work, context, .busy = true};
    background->has_thread = !loop_start_thread(&background->thread, run, background);
    if (!background->has_thread)
        run(background);
}

bool background_finish(Background *background, Error *error) {
    if (background->has_thread)
        pthread_join(background->thread, NULL);
    background->has_thread = false;
    return !background->failed || fail(error, "%s", background->error.text);
}
