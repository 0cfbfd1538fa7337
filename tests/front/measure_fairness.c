/* The figures of scripts/bench server for a flood, and for a loaded machine.
 * Usage: measure_fairness ABSOLUTE_PATH_OF_TZAAR SECONDS */
#include "base/number.h"
#include "io/limits.h"
#include "support/check.h"
#include "support/process.h"
#include "support/samples.h"

#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { FLOODERS = 300, FLOOD_LINES = 3000, QUICK_COMMANDS = 50, OWED = 5, MAX_TURNS = 1 << 16 };
enum { BUSY_THREADS_PER_PROCESSOR = 4, MAX_BUSY_THREADS = 1024 };

static Micros time_to_answer(Stream *stream, const char *command) {
    Micros before = clock_now();
    assert_starts_with(stream_ask(stream, "%s", command), "=");
    return clock_now() - before;
}

/* Each client sends all its commands at once, and never reads. */
static void flood(Stream *clients, int count) {
    Buffer commands = {0};
    for (int i = 0; i < FLOOD_LINES; i++)
        buffer_add(&commands, "showboard\n");
    for (int i = 0; i < count; i++)
        assert_int_equal(write(clients[i].to, commands.data, commands.length), commands.length);
    buffer_destroy(&commands);
}

static void measure_flood(const char *tzaar) {
    int port = 0;
    Process server = process_start_server(ARGV(tzaar, "--listen", "0"), &port);
    static Stream clients[FLOODERS + 1];
    for (int i = 0; i <= FLOODERS; i++) {
        clients[i] = stream_connect(port);
        time_to_answer(&clients[i], "set_option movetime 500");
    }
    Stream *other = &clients[FLOODERS];
    flood(clients, FLOODERS);
    Micros times[QUICK_COMMANDS];
    int count = 0;
    for (Micros end = clock_now() + SECOND; count < QUICK_COMMANDS && clock_now() < end; count++) {
        times[count] = time_to_answer(other, "legal_actions");
        poll(NULL, 0, 10);
    }
    printf("%d clients flood: a quick command takes %.1f ms at the median, and %.1f ms at most\n",
           FLOODERS, percentile_ms(times, count, 50), percentile_ms(times, count, 100));
    printf("a turn of 500 ms meanwhile: %.0f ms\n",
           (double)time_to_answer(other, "genmove w") / MILLISECOND);

    for (int i = 0; i < OWED; i++)
        stream_send(other, "reg_genmove b\n");
    poll(NULL, 0, 10);
    kill(server.id, SIGTERM);
    printf("replies that are owed at SIGTERM: %d of %d\n", count_of(stream_rest(other), "\n\n"),
           OWED);
    for (int i = 0; i <= FLOODERS; i++)
        stream_close(&clients[i]);
    assert_int_equal(process_finish(&server), 0);
}

static void *keep_busy(void *done) {
    while (!*(atomic_bool *)done)
        continue;
    return NULL;
}

/* Each game has a new engine, since it is untouched memory that stalls a search. */
static int play_on_the_clock(const char *tzaar, Micros *times, int most) {
    Process engine = process_start(ARGV(tzaar, "--hash", "2048", "--threads", "2"));
    time_to_answer(&engine.io, "time_settings 0 0.1 1");
    time_to_answer(&engine.io, "newgame random");
    int turns = 0;
    for (; turns < most && !strcmp(stream_ask(&engine.io, "result"), "= none"); turns++)
        times[turns] = time_to_answer(&engine.io, turns % 2 ? "genmove b" : "genmove w");
    assert_int_equal(process_finish(&engine), 0);
    return turns;
}

static void measure_loaded_machine(const char *tzaar, Micros duration) {
    static pthread_t threads[MAX_BUSY_THREADS];
    static Micros times[MAX_TURNS];
    atomic_bool done = false;
    int busy = 0;
    for (; busy < BUSY_THREADS_PER_PROCESSOR * usable_processors() && busy < MAX_BUSY_THREADS;
         busy++)
        assert_int_equal(pthread_create(&threads[busy], NULL, keep_busy, &done), 0);
    int turns = 0;
    for (Micros end = clock_now() + duration; clock_now() < end && turns < MAX_TURNS;)
        turns += play_on_the_clock(tzaar, times + turns, MAX_TURNS - turns);
    done = true;
    for (int i = 0; i < busy; i++)
        pthread_join(threads[i], NULL);
    int late = 0;
    for (int i = 0; i < turns; i++)
        late += times[i] > 100 * MILLISECOND;
    printf("%d busy threads, hash 2048, threads 2, 100 ms a turn: %d of %d turns are late; the "
           "slowest takes %.0f ms\n",
           busy, late, turns, percentile_ms(times, turns, 100));
}

int main(int argc, char **argv) {
    int seconds = 0;
    if (argc != 3 || !parse_count(argv[2], 1, INT_MAX, &seconds, NULL)) {
        fputs("usage: measure_fairness TZAAR SECONDS\n", stderr);
        return 2;
    }
    file_allow_open(2L * FLOODERS);
    measure_flood(argv[1]);
    measure_loaded_machine(argv[1], seconds * SECOND);
    return 0;
}
