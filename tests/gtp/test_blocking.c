/* Whole conversations by blocking calls. This program links the core and no libevent. */
#include "gtp/blocking.h"
#include "support/check.h"
#include "support/positions.h"

#include <pthread.h>
#include <time.h>

typedef struct {
    SessionSettings settings;
    BlockingGtp engine;
    int reports, wanted;
    Buffer last_report;
    atomic_bool answered;
} Host;

static int setup(void **state) {
    static Host host;
    host = (Host){.settings.options = options_initial()};
    host.settings.options.values[OPTION_NODES] = 200;
    host.settings.options.values[OPTION_HASH] = 1;
    *state = &host;
    return blocking_gtp_init(&host.engine, &host.settings, NULL) ? 0 : -1;
}

static int teardown(void **state) {
    Host *host = *state;
    blocking_gtp_destroy(&host->engine);
    buffer_destroy(&host->last_report);
    return 0;
}

static const char *ask(Host *host, const char *lines) {
    return blocking_gtp_command(&host->engine, lines);
}

static void replies_are_framed(void **state) {
    assert_string_equal(ask(*state, "7 name"), "=7 tzaar\n\n");
    assert_string_equal(ask(*state, "# a comment"), "");
    assert_starts_with(ask(*state, "8 play black a1-a2"), "?8 illegal move");
    assert_string_equal(ask(*state, "perft 1\nperft 2\n"), "= 42\n\n= 1797\n\n");
    assert_starts_with(ask(*state, "perft 20\nstop"), "? interrupted");
    assert_string_equal(ask(*state, "setup " WIN_AT_ONCE "\nsolve"), "=\n\n= win a1-a2\n\n");
    assert_string_equal(ask(*state, "quit\nname"), "=\n\n");
    assert_string_equal(ask(*state, "name"), "");
}

static void it_plays_a_whole_game_though_told_to_ponder(void **state) {
    Host *host = *state;
    const Position *position = &gtp_session(host->engine.gtp)->game.position;
    ask(host, "set_option ponder true\nnewgame random 3");
    while (!position_is_over(position))
        assert_starts_with(ask(host, position->mover == WHITE ? "genmove w" : "genmove b"), "= ");
    assert_contains(ask(host, "final_score"), "+1\n\n");
}

static void a_stream_ends_with_its_search(void **state) {
    ask(*state, "setup " WIN_AT_ONCE);
    const char *reply = ask(*state, "3 analyze");
    assert_starts_with(reply, "=3\ninfo move a1-a2 ");
    assert_string_equal(strstr(reply, " pv "), " pv a1-a2\n\n");
}

static void count_report(void *context, const char *lines) {
    Host *host = context;
    assert_int_equal(count_of(lines, "info move "), 2);
    bool repeated = !strcmp(lines, buffer_text(&host->last_report));
    buffer_clear(&host->last_report);
    buffer_add(&host->last_report, lines);
    if (++host->reports == host->wanted || repeated)
        blocking_gtp_stop(&host->engine);
}

static void reports_come_during_the_call(void **state) {
    Host *host = *state;
    host->engine.on_report = count_report;
    host->engine.context = host;
    host->wanted = 3;
    assert_int_equal(count_of(ask(host, "analyze lines 2"), "\ninfo "), 6);
    assert_int_equal(host->reports, 3);

    /* This ends only if a report is sent again, for its interval and not for a new depth. */
    assert_starts_with(ask(host, "analyze lines 2 interval 1"), "=\ninfo ");
    assert_starts_with(ask(host, "search_info"), "= info move ");
}

static void *keep_stopping(void *context) {
    Host *host = context;
    while (!host->answered) {
        blocking_gtp_stop(&host->engine);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return NULL;
}

static void another_thread_stops_every_kind_of_search(void **state) {
    Host *host = *state;
    ask(host, "set_option nodes 1000000000000");
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, keep_stopping, host), 0);
    assert_starts_with(ask(host, "perft 20"), "? interrupted");
    assert_string_equal(ask(host, "solve"), "= unknown\n\n");
    assert_contains(ask(host, "analyze"), "\n\n");
    assert_int_equal(strlen(ask(host, "genmove white")), strlen("= a5-a4\n\n"));
    host->answered = true;
    pthread_join(thread, NULL);
    blocking_gtp_stop(&host->engine);
    assert_contains(ask(host, "undo\nperft 2"), "= 1797"); /* a stop between calls is forgotten */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(replies_are_framed, setup, teardown),
        cmocka_unit_test_setup_teardown(it_plays_a_whole_game_though_told_to_ponder, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_stream_ends_with_its_search, setup, teardown),
        cmocka_unit_test_setup_teardown(reports_come_during_the_call, setup, teardown),
        cmocka_unit_test_setup_teardown(another_thread_stops_every_kind_of_search, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
