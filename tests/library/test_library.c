/* libtzaar, through its header alone. */
#include "library/tzaar.h"
#include "support/check.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ENGINES = 8, SMALL_STACK = 256 << 10 };

static int setup(void **state) {
    *state = tzaar_create();
    return *state && *tzaar_command(*state, "set_option hash 1") == '=' ? 0 : -1;
}

static int teardown(void **state) {
    tzaar_destroy(*state);
    return 0;
}

static void replies_are_framed(void **state) {
    assert_string_equal(tzaar_command(*state, "7 name"), "=7 tzaar\n\n");
    assert_string_equal(tzaar_command(*state, "play w a5-a4\r\n"), "=\n\n");
    assert_starts_with(tzaar_command(*state, "8 play w a1-a2"), "?8 illegal move: ");
    assert_string_equal(tzaar_command(*state, "play b a3-a4,a1-a2 # a comment"), "=\n\n");
    assert_string_equal(tzaar_command(*state, "history"), "= a5-a4\na3-a4,a1-a2\n\n");
    assert_string_equal(tzaar_command(*state, "# a comment"), "");
    assert_string_equal(tzaar_command(*state, ""), "");
}

static void misuse_is_refused(void **state) {
    assert_starts_with(tzaar_command(*state, "play w a5-a4\nname"), "? syntax error: ");
    assert_string_equal(tzaar_command(*state, "history"), "=\n\n");
    assert_starts_with(tzaar_command(*state, NULL), "? ");
    assert_starts_with(tzaar_command(NULL, "name"), "? ");
    tzaar_stop(NULL);
    tzaar_set_listener(NULL, NULL, NULL);
    tzaar_destroy(NULL);

    static char long_line[100000];
    memset(long_line, 'x', sizeof long_line - 1);
    assert_starts_with(tzaar_command(*state, long_line), "? syntax error: the line is over");

    assert_string_equal(tzaar_command(*state, "quit"), "=\n\n");
    assert_string_equal(tzaar_command(*state, "name"), "? the engine has quit\n\n");
}

typedef struct {
    TzaarEngine *engine;
    pthread_t thread;
    int lines, stop_at;
    char last[1024];
    const char *inner_reply;
} Hearing;

static void hear(void *context, const char *line) {
    Hearing *hearing = context;
    hearing->thread = pthread_self();
    snprintf(hearing->last, sizeof hearing->last, "%s", line);
    hearing->inner_reply = tzaar_command(hearing->engine, "newgame");
    if (++hearing->lines == hearing->stop_at)
        tzaar_stop(hearing->engine);
}

static void the_listener_hears_each_streamed_line_and_may_stop(void **state) {
    Hearing hearing = {.engine = *state, .stop_at = 4};
    tzaar_set_listener(*state, hear, &hearing);
    tzaar_command(*state, "list_commands");
    assert_int_equal(hearing.lines, 0);

    const char *reply = tzaar_command(*state, "5 analyze lines 2");
    assert_starts_with(reply, "=5\ninfo move ");
    assert_true(hearing.lines >= 4);
    assert_int_equal(count_of(reply, "\ninfo "), hearing.lines);
    assert_int_equal(count_of(reply, "\n\n"), 1);
    assert_contains(hearing.last, " order 1 ");
    assert_true(pthread_equal(hearing.thread, pthread_self()));
    assert_null(strchr(hearing.last, '\n'));
    assert_starts_with(hearing.inner_reply, "? another command is under way");

    tzaar_set_listener(*state, NULL, NULL);
    int heard = hearing.lines;
    assert_starts_with(tzaar_command(*state, "analyze nodes 100"), "=\ninfo move ");
    assert_int_equal(hearing.lines, heard);
}

static void an_idle_stop_is_not_kept(void **state) {
    tzaar_stop(*state);
    assert_string_equal(tzaar_command(*state, "perft 4"), "= 11010135\n\n");
}

typedef struct {
    TzaarEngine *engine;
    atomic_bool answered;
} Stopper;

static void *stop_until_answered(void *context) {
    Stopper *stopper = context;
    while (!stopper->answered) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        tzaar_stop(stopper->engine);
    }
    return NULL;
}

static void another_thread_stops_every_kind_of_search(void **state) {
    Stopper stopper = {.engine = *state};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, stop_until_answered, &stopper), 0);
    tzaar_command(*state, "set_option movetime 86400000");
    tzaar_command(*state, "set_option threads 2");
    assert_starts_with(tzaar_command(*state, "genmove w"), "= ");
    assert_starts_with(tzaar_command(*state, "perft 30"), "? interrupted");
    assert_string_equal(tzaar_command(*state, "solve 86400"), "= unknown\n\n");
    assert_starts_with(tzaar_command(*state, "analyze"), "=\n");
    assert_contains(tzaar_command(*state, "review time 86400"), "\"complete\":false");
    stopper.answered = true;
    pthread_join(thread, NULL);
}

typedef char GameText[4096];

static void *play_a_game(void *text) {
    TzaarEngine *engine = tzaar_create();
    tzaar_command(engine, "set_option hash 1");
    tzaar_command(engine, "newgame random 5");
    tzaar_command(engine, "set_option nodes 500");
    tzaar_command(engine, "solve"); /* which goes deeper than a small stack allows */
    tzaar_command(engine, "set_option nodes 60");
    while (*tzaar_command(engine, "genmove w") == '=' && *tzaar_command(engine, "genmove b") == '=')
        continue;
    snprintf(text, sizeof(GameText), "%s", tzaar_command(engine, "printsgf"));
    tzaar_destroy(engine);
    return NULL;
}

static void many_engines_at_once_play_as_one_alone(void **state) {
    (void)state;
    static GameText games[ENGINES];
    pthread_t threads[ENGINES];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
#ifndef SANITIZED
    pthread_attr_setstacksize(&attributes, SMALL_STACK);
#endif
    for (int i = 0; i < ENGINES; i++)
        assert_int_equal(pthread_create(&threads[i], &attributes, play_a_game, games[i]), 0);
    pthread_attr_destroy(&attributes);
    GameText alone;
    play_a_game(alone);
    assert_contains(alone, "+no_");
    for (int i = 0; i < ENGINES; i++) {
        pthread_join(threads[i], NULL);
        assert_string_equal(games[i], alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_engines_at_once_play_as_one_alone),
        cmocka_unit_test_setup_teardown(replies_are_framed, setup, teardown),
        cmocka_unit_test_setup_teardown(misuse_is_refused, setup, teardown),
        cmocka_unit_test_setup_teardown(the_listener_hears_each_streamed_line_and_may_stop, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(an_idle_stop_is_not_kept, setup, teardown),
        cmocka_unit_test_setup_teardown(another_thread_stops_every_kind_of_search, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
