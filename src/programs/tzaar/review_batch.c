#include "programs/tzaar/review_batch.h"

#include "base/thread_group.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_WIDTH = 78 };

typedef struct {
    const ReviewInput *input;
    const BatchSettings *settings;
    Review *reviews;
    Searcher *searchers[MAX_THREADS];
    atomic_int next_game;
    bool terminal;
    Micros started;
    int positions;

    pthread_mutex_t lock; /* of the rest, and of standard error */
    int positions_done;
    int games_done;
} Batch;

/* Until some games are done, the time that each may take is a better guide than the pace so far. */
static double seconds_left(const Batch *batch) {
    const BatchSettings *settings = batch->settings;
    double spent = (double)(clock_now() - batch->started);
    int rounds = (batch->input->count - 1) / settings->games_at_once + 1;
    bool by_pace = settings->reviewer.nodes || batch->games_done >= 2 * settings->games_at_once;
    double whole = by_pace ? spent * batch->positions / batch->positions_done
                           : rounds * (double)settings->reviewer.time;
    return fmax((whole - spent) / (double)SECOND, 1);
}

static void add_progress(const Batch *batch, Buffer *line) {
    if (batch->input->count > 1)
        buffer_printf(line, "%d of %d games", batch->games_done, batch->input->count);
    else
        buffer_printf(line, "%d/%d", batch->positions_done, batch->positions);
    if (batch->positions_done == batch->positions)
        return;
    double left = seconds_left(batch);
    buffer_printf(line, ", about %.0f %s left", left < 100 ? left : left / 60,
                  left < 100 ? "s" : "min");
}

/* A terminal gets one line that is redrawn, and a log gets a line for each of many games. */
static void show_progress(const Batch *batch, bool game_ended) {
    if (!batch->terminal && !(game_ended && batch->input->count > 1))
        return;
    Buffer line = {0};
    buffer_add(&line, batch->terminal ? "Reviewing [" : "Reviewed ");
    for (int i = 0; batch->terminal && i < BAR_WIDTH; i++)
        buffer_add_char(&line,
                        i < BAR_WIDTH * batch->positions_done / batch->positions ? '#' : '.');
    buffer_add(&line, batch->terminal ? "] " : "");
    add_progress(batch, &line);
    if (batch->terminal)
        fprintf(stderr, "\r%-*s", LINE_WIDTH, buffer_text(&line));
    else
        fprintf(stderr, "%s\n", buffer_text(&line));
    buffer_destroy(&line);
}

static void on_progress(void *context, int done, int total) {
    Batch *batch = context;
    if (done == 0)
        return;
    pthread_mutex_lock(&batch->lock);
    batch->positions_done++;
    batch->games_done += done == total;
    show_progress(batch, done == total);
    pthread_mutex_unlock(&batch->lock);
}

static void review_in_turn(void *context, int member) {
    Batch *batch = context;
    Reviewer reviewer = batch->settings->reviewer;
    reviewer.searcher = batch->searchers[member];
    reviewer.on_progress = on_progress;
    reviewer.context = batch;
    while (!atomic_load(reviewer.stop)) {
        int i = atomic_fetch_add(&batch->next_game, 1);
        if (i >= batch->input->count)
            return;
        const InputGame *game = batch->input->games[i];
        review_game(&reviewer, &game->record, &batch->reviews[i]);
        batch->reviews[i].origin = game->origin;
        if (batch->reviews[i].first > 0)
            batch->reviews[i].record = NULL;
    }
}

static bool run_threads(Batch *batch, Error *error) {
    const BatchSettings *settings = batch->settings;
    for (int i = 0; i < settings->games_at_once; i++) {
        batch->searchers[i] = searcher_create(settings->threads, settings->hash_mib, error);
        if (!batch->searchers[i])
            return false;
    }
    ThreadGroup *group = thread_group_create(settings->games_at_once, error);
    if (!group)
        return false;
    batch->started = clock_now();
    thread_group_run(group, review_in_turn, batch);
    thread_group_destroy(group);
    if (batch->terminal)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    return true;
}

Review *batch_review(const ReviewInput *input, const BatchSettings *settings, Error *error) {
    Batch batch = {.input = input,
                   .settings = settings,
                   .reviews = calloc((size_t)input->count, sizeof(Review)),
                   .terminal = isatty(STDERR_FILENO),
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < input->count; i++)
        batch.positions += input->games[i]->record.game.step_count + 1;
    bool done = batch.reviews ? run_threads(&batch, error) : fail(error, "out of memory");
    for (int i = 0; i < settings->games_at_once; i++)
        searcher_destroy(batch.searchers[i]);
    if (done)
        return batch.reviews;
    free(batch.reviews);
    return NULL;
}
