/* The figures of scripts/bench pipe. Usage: measure_pipe ABSOLUTE_PATH_OF_TZAAR COMMANDS */
#include "base/clock.h"
#include "support/check.h"
#include "support/process.h"
#include "support/samples.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BATCH = 1000 };

static void print_delays(const char *what, Micros *times, int count) {
    printf("%s: median %.2f ms, slowest %.2f ms, of %d\n", what, percentile_ms(times, count, 50),
           percentile_ms(times, count, 100), count);
}

static void measure_start(const char *program) {
    enum { STARTS = 21 };
    Micros times[STARTS];
    long kib = 0;
    for (int i = 0; i < STARTS; i++) {
        Micros before = clock_now();
        Process engine = process_start(ARGV(program));
        assert_string_equal(stream_ask(&engine.io, "name"), "= tzaar");
        times[i] = clock_now() - before;
        stream_ask(&engine.io, "newgame random 7");
        stream_ask(&engine.io, "showboard");
        kib = process_peak_kib(engine.id);
        process_finish(&engine);
    }
    print_delays("first reply", times, STARTS);
    printf("memory before a search: %.1f MiB\n", (double)kib / 1024);
}

/* Each in a new process, whose first search also has to make its table. */
static void measure_analysis(const char *program) {
    enum { THINKING_MS = 100 };
    static const char *const steps[] = {"newgame tournament", "newgame", "play white a5-a4",
                                        "play black a3-a4"};
    enum { STEPS = COUNT(steps), TRIES = 5 * STEPS };
    Micros first_lines[TRIES];
    Micros next_replies[TRIES];
    for (int i = 0; i < TRIES; i++) {
        Process engine = process_start(ARGV(program));
        for (int step = 0; step <= i % STEPS; step++)
            assert_starts_with(stream_ask(&engine.io, "%s", steps[step]), "=");
        Micros before = clock_now();
        stream_send(&engine.io, "analyze lines 3\n");
        assert_non_null(stream_until(&engine.io, "info move "));
        first_lines[i] = clock_now() - before;
        poll(NULL, 0, THINKING_MS);
        before = clock_now();
        stream_send(&engine.io, "1 perft 1\n"); /* it needs the worker, so the search has ended */
        assert_non_null(stream_until(&engine.io, "\n\n=1 "));
        next_replies[i] = clock_now() - before;
        process_finish(&engine);
    }
    print_delays("analyze's first line", first_lines, TRIES);
    print_delays("the command after analyze", next_replies, TRIES);
}

static pid_t start_writer(int pipe_end, long commands) {
    fflush(stdout);
    pid_t writer = fork();
    if (writer)
        return writer;
    Buffer batch = {0};
    for (int i = 0; i < BATCH; i += 2)
        buffer_add(&batch, "play black a3-a4,a1-a2\nundo\n");
    for (long sent = 0; sent < commands; sent += BATCH)
        if (write(pipe_end, batch.data, batch.length) < 0)
            _exit(1);
    _exit(0);
}

/* Reads the replies of so many commands, each of which must be an empty success. */
static void read_replies(int pipe_end, long commands, int pause_ms) {
    for (long left = 3 * commands; left;) {
        char bytes[8192];
        ssize_t count =
            read(pipe_end, bytes, left < (long)sizeof bytes ? (size_t)left : sizeof bytes);
        assert_true(count > 0);
        for (ssize_t i = 0; i < count; i++)
            assert_true(bytes[i] == '=' || bytes[i] == '\n');
        left -= count;
        if (pause_ms)
            poll(NULL, 0, pause_ms);
    }
}

static void measure_script(const char *program, long commands, bool slow) {
    enum { FIRST_PAUSE_MS = 2000, PAUSE_MS = 5 };
    Process engine = process_start(ARGV(program));
    stream_ask(&engine.io, "play white a5-a4");
    Micros before = clock_now();
    pid_t writer = start_writer(engine.io.to, commands);
    poll(NULL, 0, slow ? FIRST_PAUSE_MS : 0);
    read_replies(engine.io.from, commands / 10, slow ? PAUSE_MS : 0);
    long early_kib = process_peak_kib(engine.id);
    read_replies(engine.io.from, commands - commands / 10, slow ? PAUSE_MS : 0);
    double seconds = (double)(clock_now() - before) / SECOND;
    printf("play and undo, %s reader: %.0f commands a second; peak memory %.1f MiB after %ld, "
           "%.1f MiB after %ld\n",
           slow ? "slow" : "fast", (double)commands / seconds, (double)early_kib / 1024,
           commands / 10, (double)process_peak_kib(engine.id) / 1024, commands);
    process_wait(writer);
    process_finish(&engine);
}

int main(int argc, char **argv) {
    long commands = argc == 3 ? strtol(argv[2], NULL, 10) / BATCH * BATCH : 0;
    if (commands <= 0) {
        fprintf(stderr, "usage: measure_pipe TZAAR COMMANDS (at least %d)\n", BATCH);
        return 2;
    }
    measure_start(argv[1]);
    measure_analysis(argv[1]);
    measure_script(argv[1], commands, false);
    measure_script(argv[1], commands, true);
    return 0;
}
