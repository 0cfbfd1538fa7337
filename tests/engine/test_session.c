/* What a session asks of the search. Time is simulated, so a busy machine changes nothing. */
#include "engine/session_record.h"
#include "engine/session_searches.h"
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <stdio.h>
#include <string.h>

static void keep_request(void *request, const Task *task) {
    *(SearchRequest *)request = task->request;
}

/* The request of a genmove, which is stopped at once. */
static SearchRequest next_request(Conversation *talk) {
    SearchRequest request = {0};
    talk->session->stop_pending = true;
    assert_true(session_think(talk->session,
                              (Listener){.on_done = keep_request, .context = &request}, NULL));
    conversation_await_search(talk);
    return request;
}

static void the_first_limit_reached_ends_a_search(void **state) {
    Conversation *talk = *state;
    assert_int_equal(next_request(talk).nodes, 200);
    assert_int_equal(next_request(talk).budget.most, 0);
    ask(talk, "set_option nodes 0");
    assert_int_equal(next_request(talk).budget.most, SECOND);
    ask(talk, "time_settings 0 1 0");
    assert_int_equal(next_request(talk).budget.most, SECOND);
    ask(talk, "set_option level 3");
    assert_int_equal(next_request(talk).rating, level_rating(3));
    assert_int_equal(next_request(talk).budget.most, 0);
    ask(talk, "set_option movetime 5000");
    ask(talk, "time_settings 10000 0 0");
    assert_int_equal(next_request(talk).budget.most, 5 * SECOND);
    ask(talk, "time_left w 2 0");
    assert_between(next_request(talk).budget.most, 1, 2 * SECOND - 1);
    ask(talk, "newgame");
    assert_int_equal(next_request(talk).budget.most, 5 * SECOND);
}

static void a_few_milliseconds_or_none_are_still_a_limit(void **state) {
    Conversation *talk = *state;
    static const char *const times[] = {"0.004 0", "0.004 3", "0 0", "-2 0"};
    for (size_t i = 0; i < COUNT(times); i++) {
        assert_string_equal(ask(talk, "time_left w %s", times[i]), "=");
        assert_between(next_request(talk).budget.most, 1, 3 * MILLISECOND);
    }
}

/* Each search takes all that it may, and a busy machine adds almost all of `overhead`. */
static void play_on_own_clock(Conversation *talk, const char *settings, const char *increment) {
    Session *session = talk->session;
    Random random = {5};
    ask(talk, "time_settings %s", settings);
    ask(talk, "time_increment %s", increment);
    ask(talk, "newgame tournament");
    while (!position_is_over(&session->game.position)) {
        Colour mover = session->game.position.mover;
        const ClockState *clock = &session->clocks.sides[mover];
        Micros spent = next_request(talk).budget.most + 15 * MILLISECOND;
        assert_between(spent, 0, clock->left + (clock->stones ? 0 : clock->period));
        clocks_charge(&session->clocks, mover, spent);
        assert_true(session_play(session, turn_random(&session->game.position, &random), NULL));
    }
}

static void no_clock_runs_out_without_time_left(void **state) {
    play_on_own_clock(*state, "5 0 0", "0");
    play_on_own_clock(*state, "0.5 1 5", "0");
    play_on_own_clock(*state, "0 0.1 1", "0");
    play_on_own_clock(*state, "0.1 0 0", "2");
}

static void only_genmove_charges_the_clock(void **state) {
    Conversation *talk = *state;
    const ClockState *white = &talk->session->clocks.sides[WHITE];
    ask(talk, "time_settings 0 1000 5");
    ask(talk, "reg_genmove w");
    assert_int_equal(white->left, 1000 * SECOND);
    ask(talk, "genmove w");
    assert_true(white->left < 1000 * SECOND);
    assert_int_equal(white->stones, 4);
}

static void a_counted_search_ignores_all_that_went_before(void **state) {
    Conversation *talk = *state;
    static const char *const between[] = {"genmove b\nundo", "set_option simd portable\nname",
                                          "solve\nperft 1"};
    char first[512];
    ask(talk, "play w a5-a4");
    ask(talk, "reg_genmove b");
    snprintf(first, sizeof first, "%s", ask(talk, "search_info"));
    for (size_t i = 0; i < COUNT(between); i++) {
        ask(talk, "%s", between[i]);
        conversation_reply(talk);
        ask(talk, "reg_genmove b");
        assert_string_equal(ask(talk, "search_info"), first);
    }
}

static void pondering_lasts_until_the_game_changes(void **state) {
    Conversation *talk = *state;
    ask(talk, "genmove w");
    assert_null(talk->session->task);
    ask(talk, "undo");
    ask(talk, "set_option ponder true");
    static const char *const enders[] = {"undo", "stop", "newgame", "reg_genmove b"};
    for (size_t i = 0; i < COUNT(enders); i++) {
        ask(talk, "newgame");
        ask(talk, "genmove w");
        ask(talk, "position");
        ask(talk, "play b a1-a1");
        assert_non_null(talk->session->task);
        assert_starts_with(ask(talk, "%s", enders[i]), "=");
        assert_null(talk->session->task);
    }
}

static void options_reach_the_search(void **state) {
    Conversation *talk = *state;
    ask(talk, "set_option depth 3");
    ask(talk, "set_option seed 9");
    ask(talk, "set_option simd portable");
    ask(talk, "set_option eval handwritten");
    ask(talk, "set_option overhead 400");
    ask(talk, "time_settings 0 1 1");
    SearchRequest request = next_request(talk);
    assert_int_equal(request.depth, 3);
    assert_int_equal(request.seed, 9);
    assert_int_equal(request.path, CPU_PORTABLE);
    assert_true(request.evaluation.handwritten);
    assert_between(request.budget.most, 1, 600 * MILLISECOND);
}

static void threads_and_hash_may_change_between_any_turns(void **state) {
    Conversation *talk = *state;
    const Position *position = &talk->session->game.position;
    ask(talk, "set_option ponder true");
    for (int turn = 0; !position_is_over(position); turn++) {
        assert_string_equal(ask(talk, "set_option threads %d", 1 + turn % 3), "=");
        assert_string_equal(ask(talk, "set_option hash %d", 1 + turn / 2 % 2), "=");
        assert_starts_with(ask(talk, "genmove %s", colour_name(position->mover)), "= ");
        assert_int_equal(talk->session->game.step_count, turn + 1);
    }
}

static void a_counted_search_keeps_a_proved_win(void **state) {
    Conversation *talk = *state;
    const Position *position = &talk->session->game.position;
    int kept = 0;
    for (int seed = 0; seed < 10; seed++) {
        ask(talk, "newgame random %d", seed);
        bool winning[COLOURS] = {false, false};
        while (!position_is_over(position)) {
            Colour mover = position->mover;
            ask(talk, "set_option nodes %d", winning[WHITE] || winning[BLACK] ? 1 : 500);
            ask(talk, "genmove %s", colour_name(mover));
            bool proved = score_is_win(talk->session->last_line.score);
            assert_true(proved || !winning[mover]);
            kept += winning[mover];
            winning[mover] = proved;
        }
    }
    assert_true(kept >= 5);
}

/* As GoGui and Daedalus do, an action at a time. */
static void play_chosen_turn_in_halves(Conversation *talk) {
    SearchRequest request;
    assert_true(session_choose_turn(
        talk->session, (Listener){.on_done = keep_request, .context = &request}, NULL));
    conversation_await_search(talk);
    assert_int_not_equal(talk->session->plan.first, NO_ACTION);
    while (talk->session->plan.first != NO_ACTION) {
        assert_null(talk->session->task);
        assert_true(session_play(talk->session, (Turn){.first = talk->session->plan.first}, NULL));
    }
}

static void a_turn_in_halves_is_charged_once_and_pondered_after(void **state) {
    Conversation *talk = *state;
    ask(talk, "play w a5-a4");
    ask(talk, "time_settings 0 1000 5");
    ask(talk, "set_option ponder true");
    play_chosen_turn_in_halves(talk);
    assert_int_equal(talk->session->game.position.mover, WHITE);
    assert_int_equal(talk->session->clocks.sides[BLACK].stones, 4);
    assert_non_null(talk->session->task);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(the_first_limit_reached_ends_a_search),
        conversation_test(a_few_milliseconds_or_none_are_still_a_limit),
        conversation_test(no_clock_runs_out_without_time_left),
        conversation_test(only_genmove_charges_the_clock),
        conversation_test(a_counted_search_ignores_all_that_went_before),
        conversation_test(a_counted_search_keeps_a_proved_win),
        conversation_test(a_turn_in_halves_is_charged_once_and_pondered_after),
        conversation_test(pondering_lasts_until_the_game_changes),
        conversation_test(options_reach_the_search),
        conversation_test(threads_and_hash_may_change_between_any_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
