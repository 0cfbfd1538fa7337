/* Turns go out though workers stall. A stall lasts until the test ends it, so no time is measured.
 */
#include "io/pool.h"
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <poll.h>
#include <pthread.h>

static atomic_int polls_before_stall;
static atomic_bool released;

static void stall(void *task) {
    (void)task;
    if (polls_before_stall-- <= 0)
        while (!released)
            poll(NULL, 0, 1);
}

static void stall_after(Conversation *talk, int polls) {
    polls_before_stall = polls;
    released = false;
    talk->pool->poll = stall;
    ask(talk, "set_option nodes 0");
}

static int release_and_teardown(void **state) {
    released = true;
    return conversation_teardown(state);
}

static void a_whole_game_is_played_while_the_worker_stalls(void **state) {
    Conversation *talk = *state;
    const Position *position = &talk->session->game.position;
    stall_after(talk, 0);
    ask(talk, "set_option movetime 2");
    ask(talk, "newgame tournament");
    while (!position_is_over(position))
        assert_starts_with(ask(talk, "genmove %s", colour_name(position->mover)), "= ");
}

static void a_stalled_search_gives_its_last_report(void **state) {
    Conversation *talk = *state;
    stall_after(talk, 2000);

    /* A slow machine may run out of time before the stall, so the time grows until it comes. */
    for (int time = 20; polls_before_stall >= 0; time *= 2) {
        ask(talk, "newgame");
        ask(talk, "set_option movetime %d", time);
        polls_before_stall = 2000;
        assert_starts_with(ask(talk, "genmove w"), "= ");
    }
    assert_true(talk->session->last_line.depth > 1);
    assert_int_equal(talk->session->game.step_count, 1);

    released = true; /* its own result must go unheard */
    assert_string_equal(ask(talk, "perft 0"), "= 1");
    assert_int_equal(talk->session->game.step_count, 1);
}

static pthread_t last_worker;

static void note_worker(void *task) {
    (void)task;
    last_worker = pthread_self();
}

static void an_idle_pool_gives_a_session_the_worker_that_has_its_table(void **state) {
    Conversation *talk = *state;
    Runner *small = talk->pool;
    talk->pool = pool_create(talk->loop, 3, NULL);
    talk->pool->poll = note_worker;
    conversation_restart(talk, &talk->settings, NULL);
    pool_destroy(small);
    ask(talk, "perft 1");
    pthread_t first = last_worker;
    for (int i = 0; i < 4; i++) {
        ask(talk, "perft 1");
        assert_true(pthread_equal(first, last_worker));
    }
    ask(talk, "newgame");
    ask(talk, "perft 1");
    assert_false(pthread_equal(first, last_worker));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_whole_game_is_played_while_the_worker_stalls,
                                        conversation_setup, release_and_teardown),
        cmocka_unit_test_setup_teardown(a_stalled_search_gives_its_last_report, conversation_setup,
                                        release_and_teardown),
        conversation_test(an_idle_pool_gives_a_session_the_worker_that_has_its_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
