/* The figures of scripts/bench server.
 * Usage: measure_server ABSOLUTE_PATH_OF_TZAAR SECONDS SESSIONS */
#include "base/clock.h"
#include "base/number.h"
#include "front/tcp/server.h"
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
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 32, OTHER_DESCRIPTORS = 32, MAX_SAMPLES = 1 << 20, PAUSE_MS = 2 };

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

static void measure_under_load(Stream *sessions, int count, Micros duration) {
    atomic_bool done = false;
    Player players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = (Player){.session = &sessions[i], .done = &done};
        assert_int_equal(pthread_create(&players[i].thread, NULL, play, &players[i]), 0);
    }
    measure_replies(sessions + PLAYERS, count - PLAYERS, duration);
    done = true;
    int turns = 0;
    for (int i = 0; i < PLAYERS; i++) {
        pthread_join(players[i].thread, NULL);
        turns += players[i].turns;
    }
    printf("%d sessions playing at once: %d turns\n", PLAYERS, turns);
}

int main(int argc, char **argv) {
    int seconds = 0;
    int count = 0;
    if (argc != 4 || !parse_count(argv[2], 1, INT_MAX, &seconds, NULL) ||
        !parse_count(argv[3], PLAYERS + 1, MAX_CONNECTIONS, &count, NULL)) {
        fprintf(stderr, "usage: measure_server TZAAR SECONDS SESSIONS (over %d)\n", PLAYERS);
        return 2;
    }
    file_allow_open(count + OTHER_DESCRIPTORS);

    int port = 0;
    Process server =
        process_start_server(ARGV(argv[1], "--listen", "0", "--max-connections", argv[3]), &port);
    static Stream sessions[MAX_CONNECTIONS];
    for (int i = 0; i < count; i++) {
        sessions[i] = stream_connect(port);
        assert_starts_with(stream_ask(&sessions[i], "newgame"), "= ");
    }
    printf("%d idle sessions: %.1f MiB\n", count, (double)process_peak_kib(server.id) / 1024);
    measure_under_load(sessions, count, seconds * SECOND);
    printf("peak memory: %.1f MiB\n", (double)process_peak_kib(server.id) / 1024);
    for (int i = 0; i < count; i++)
        stream_close(&sessions[i]);
    kill(server.id, SIGTERM);
    return process_finish(&server);
}
