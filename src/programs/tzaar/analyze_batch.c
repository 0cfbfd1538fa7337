#include "programs/tzaar/analyze_batch.h"

#include "base/thread_group.h"
#include "programs/subcommand.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

/* How many results may wait for an earlier one. This bounds the memory. */
enum { WINDOW = 16 * MAX_THREADS, LINE_WIDTH = 78 };

#define PROGRESS_INTERVAL (100 * MILLISECOND)

typedef struct {
    const AnalysisBatch *settings;
    Searcher *searchers[MAX_THREADS];
    Micros started;
    bool shows_progress;

    pthread_mutex_t input_lock; /* is taken before the other, and held while a pipe is silent */
    PositionInput input;
    uint64_t taken;
    bool window_full;

    pthread_mutex_t output_lock; /* of standard error too */
    Save output;
    uint64_t printed;
    Buffer waiting[WINDOW]; /* by a position's index, modulo the size */
    Micros progress_due;
} Batch;

static void erase_progress(Batch *batch) {
    if (batch->shows_progress)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    batch->progress_due = 0;
}

static void show_progress(Batch *batch, const InputPosition *latest) {
    Micros now = clock_now();
    if (!batch->shows_progress || now < batch->progress_due)
        return;
    batch->progress_due = now + PROGRESS_INTERVAL;
    Buffer line = {0};
    buffer_printf(
        &line, "Analysed %" PRIu64 ", %.1f a second: game %" PRIu64 " of ", batch->printed,
        (double)batch->printed * SECOND / (double)(now + 1 - batch->started), latest->game);
    add_input_name(&line, latest->path);
    fprintf(stderr, "\r%-*.*s", LINE_WIDTH, LINE_WIDTH, buffer_text(&line));
    buffer_destroy(&line);
}

static void complain(void *context, const Error *error) {
    Batch *batch = context;
    pthread_mutex_lock(&batch->output_lock);
    erase_progress(batch);
    subcommand_complain("analyze", error);
    pthread_mutex_unlock(&batch->output_lock);
}

static bool take_position(Batch *batch, InputPosition *position, uint64_t *index) {
    pthread_mutex_lock(&batch->input_lock);
    pthread_mutex_lock(&batch->output_lock);
    batch->window_full |= batch->taken - batch->printed == WINDOW;
    bool going = !batch->window_full && !batch->output.failure;
    pthread_mutex_unlock(&batch->output_lock);
    bool found = going && position_input_next(&batch->input, position);
    *index = batch->taken;
    batch->taken += found;
    pthread_mutex_unlock(&batch->input_lock);
    return found;
}

/* Takes over what `line` holds. Each line is one write, so Ctrl-C leaves none half written. */
static void print_in_order(Batch *batch, uint64_t index, Buffer line) {
    pthread_mutex_lock(&batch->output_lock);
    batch->waiting[index % WINDOW] = line;
    for (Buffer *next;
         next = &batch->waiting[batch->printed % WINDOW], next->length || next->failed;
         batch->printed++) {
        save_write(&batch->output, next);
        buffer_destroy(next);
    }
    pthread_mutex_unlock(&batch->output_lock);
}

static void analyze_in_turn(void *context, int member) {
    Batch *batch = context;
    const AnalysisBatch *settings = batch->settings;
    InputPosition position;
    for (uint64_t index = 0; take_position(batch, &position, &index);) {
        pthread_mutex_lock(&batch->output_lock);
        show_progress(batch, &position);
        pthread_mutex_unlock(&batch->output_lock);
        Buffer line = {0};
        settings->analyze(settings->context, batch->searchers[member], &position, &line);
        print_in_order(batch, index, line);
    }
}

static bool run_threads(Batch *batch, Error *error) {
    const AnalysisBatch *settings = batch->settings;
    for (int i = 0; i < settings->threads; i++) {
        batch->searchers[i] = searcher_create(1, settings->hash_mib, error);
        if (!batch->searchers[i])
            return false;
    }
    ThreadGroup *group = thread_group_create(settings->threads, error);
    if (!group)
        return false;
    /* A full window ends the run of every thread, and is empty once they all have finished. */
    do {
        batch->window_full = false;
        thread_group_run(group, analyze_in_turn, batch);
    } while (batch->window_full);
    thread_group_destroy(group);
    erase_progress(batch);
    return true;
}

bool batch_analyze(const AnalysisBatch *settings, Error *error) {
    /* On a terminal the results themselves show the progress. */
    Batch batch = {
        .settings = settings,
        .started = clock_now(),
        .shows_progress = isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO),
        .input_lock = PTHREAD_MUTEX_INITIALIZER,
        .input.games = {settings->paths, settings->path_count, complain, .context = &batch},
        .output_lock = PTHREAD_MUTEX_INITIALIZER};
    const Destination standard_output = {0};
    bool done = save_begin(&batch.output, &standard_output, error) && run_threads(&batch, error) &&
                save_commit(&batch.output, error);
    for (int i = 0; i < settings->threads; i++)
        searcher_destroy(batch.searchers[i]);
    game_input_destroy(&batch.input.games);
    return done && (!batch.input.games.faults ||
                    fail(error, "positions analysed: %" PRIu64 ", faults: %" PRIu64, batch.printed,
                         batch.input.games.faults));
}
