/* The figures of scripts/bench-server. Usage: measure_server ABSOLUTE_PATH_OF_TZAAR SECONDS */
#include "base/clock.h"
#include "support/check.h"
#include "support/process.h"
#include "support/samples.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { SESSIONS = 1000, PLAYERS = 32, MAX_SAMPLES = 1 << 20, PAUSE_MS = 2 };

typedef struct {
    Stream *session;
    const atomic_bool *done;
    pthread_t thread;
    int turns;
} Player;

/* Plays both sides of game after game, at a fifth of a second a turn. */
static void *play(void *context) {
    Player *player = context;
    stream_ask(player->session, "set_option movetime 200");
    while (!*player->done) {
        stream_ask(player->session, "newgame random");
        for (int turn = 0; !*player->done; turn++) {
            const char *reply = stream_ask(player->session, "genmove %c", "wb"[turn % 2]);
            if (*reply == '?') {
                assert_starts_with(reply, "? game over");
                break;
            }
            player->turns++;
        }
    }
    return NULL;
}

static void measure_replies(Stream *sessions, int session_count, Micros duration) {
    static Micros times[MAX_SAMPLES];
    int count = 0;
    for (Micros end = clock_now() + duration; clock_now() < end && count < MAX_SAMPLES; count++) {
        Micros before = clock_now();
        assert_starts_with(stream_ask(&sessions[count % session_count], "legal_actions"), "= a");
        times[count] = clock_now() - before;
        poll(NULL, 0, PAUSE_MS);
    }
    printf(
        "%d quick commands meanwhile: median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms\n",
        count, percentile_ms(times, count, 50), percentile_ms(times, count, 99),
        percentile_ms(times, count, 100));
}

static void measure_under_load(Stream sessions[SESSIONS], Micros duration) {
    atomic_bool done = false;
    Player players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = (Player){.session = &sessions[i], .done = &done};
        assert_int_equal(pthread_create(&players[i].thread, NULL, play, &players[i]), 0);
    }
    measure_replies(sessions + PLAYERS, SESSIONS - PLAYERS, duration);
    done = true;
    int turns = 0;
    for (int i = 0; i < PLAYERS; i++) {
        pthread_join(players[i].thread, NULL);
        turns += players[i].turns;
    }
    printf("%d sessions playing at once: %d turns\n", PLAYERS, turns);
}

int main(int argc, char **argv) {
    long seconds = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (seconds <= 0) {
        fputs("usage: measure_server TZAAR SECONDS\n", stderr);
        return 2;
    }
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    int port = 0;
    Process server = process_start_server(ARGV(argv[1], "--listen", "0"), &port);
    static Stream sessions[SESSIONS];
    for (int i = 0; i < SESSIONS; i++) {
        sessions[i] = stream_connect(port);
        assert_starts_with(stream_ask(&sessions[i], "newgame"), "= ");
    }
    printf("%d idle sessions: %.1f MiB\n", SESSIONS, (double)process_peak_kib(server.id) / 1024);
    measure_under_load(sessions, seconds * SECOND);
    printf("peak memory: %.1f MiB\n", (double)process_peak_kib(server.id) / 1024);
    for (int i = 0; i < SESSIONS; i++)
        stream_close(&sessions[i]);
    kill(server.id, SIGTERM);
    return process_finish(&server);
}
