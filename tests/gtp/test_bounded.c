/* Searches that end by themselves: `analyze` with a limit, `hint` and `review`. */
#include "gtp/blocking.h"
#include "support/check.h"
#include "support/conversation.h"

#include <jansson.h>
#include <string.h>

#define ENDLESS "nodes 9000000000000000000"

static void later_commands_and_the_end_of_input_wait(void **state) {
    Conversation *talk = *state;
    conversation_send(talk, "1 analyze depth 3\n2 analyze time 0.01 interval 900\n3 name\n");
    gtp_end_input(talk->gtp);
    const char *reply = conversation_reply(talk);
    assert_starts_with(reply, "=1\ninfo move ");
    assert_contains(strrchr(reply, '\n'), " depth 3 ");
    assert_starts_with(conversation_reply(talk), "=2\ninfo move ");
    assert_string_equal(conversation_reply(talk), "=3 tzaar");
}

static void a_counted_analysis_is_the_same_again_and_without_threads(void **state) {
    Conversation *talk = *state;
    BlockingGtp blocking;
    assert_true(blocking_gtp_init(&blocking, &talk->settings, NULL));
    const char *expected = blocking_gtp_command(&blocking, "analyze lines 2 nodes 3000");
    for (int i = 0; i < 2; i++) {
        const char *reply = ask(talk, "analyze lines 2 nodes 3000");
        assert_starts_with(expected, reply);
        assert_string_equal(expected + strlen(reply), "\n\n");
    }
    blocking_gtp_destroy(&blocking);
}

static void stop_ends_it_with_a_report(void **state) {
    Conversation *talk = *state;
    assert_starts_with(ask(talk, "analyze " ENDLESS "\nstop"), "=\ninfo move ");
    assert_string_equal(conversation_reply(talk), "=");
}

static void the_last_report_is_not_dropped_from_full_output(void **state) {
    Conversation *talk = *state;
    conversation_send(talk, "analyze depth 2\n");
    conversation_serve(talk);
    Queue *output = gtp_output(talk->gtp);
    buffer_printf(&output->buffer, "%*s", MAX_UNREAD_OUTPUT, "");
    conversation_await_search(talk);
    queue_drop(output, MAX_UNREAD_OUTPUT);
    const char *reply = conversation_reply(talk);
    assert_starts_with(reply, "=\ninfo move ");
    assert_contains(reply, " depth 2 ");
}

static void only_reports_just_those_turns(void **state) {
    Conversation *talk = *state;
    ask(talk, "play w a5-a4");
    const char *reply = ask(talk, "analyze only A3xA4,a1-a2 b4-a4,pass depth 3");
    int reports = count_of(reply, " order 0 ");
    assert_int_equal(count_of(reply, "info move a3-a4,a1-a2 "), reports);
    assert_int_equal(count_of(reply, "info move b4-a4,pass "), reports);
    assert_int_equal(count_of(reply, "info move "), 2 * reports);
    reply = ask(talk, "analyze depth 3 lines 3 only e9-d8");
    assert_int_equal(count_of(reply, "info move e9-d8,"), 3 * count_of(reply, " order 0 "));
    ask(talk, "newgame tournament");
    assert_starts_with(ask(talk, "analyze depth 1 only t@a1"), "=\ninfo move T@a1 ");
}

static void bad_limits_are_refused(void **state) {
    static const char *const commands[] = {
        "analyze nodes 0", "analyze nodes",        "analyze depth 101", "analyze time 0",
        "analyze only",    "analyze only depth 2", "analyze only x",    "hint 5",
        "hint time",       "review depth 2",       "review time -1"};
    for (size_t i = 0; i < COUNT(commands); i++)
        assert_starts_with(ask(*state, "%s", commands[i]), "? syntax error: ");
}

static void a_hint_ignores_the_level_and_never_resigns(void **state) {
    Conversation *talk = *state;
    Buffer strong = {0};
    ask(talk, "play w a5-a4");
    ask(talk, "reg_genmove b");
    buffer_add(&strong, ask(talk, "search_info"));
    ask(talk, "set_option level 1");
    ask(talk, "hint");
    assert_string_equal(ask(talk, "search_info"), buffer_text(&strong));
    ask(talk, "set_option resign on");
    ask(talk, "setup " LOSS_AT_ONCE);
    assert_starts_with(ask(talk, "hint"), "= a1-a2,");
    buffer_destroy(&strong);
}

static void play_three_turns(Conversation *talk) {
    ask(talk, "play w a5-a4");
    ask(talk, "play b a3-a4,a1-a2");
    ask(talk, "play w b1-b2,pass");
}

/* Returns how many turns the review has. */
static size_t check_review(const char *reply, bool complete) {
    assert_starts_with(reply, complete ? "=\nprogress 0 " : "=\n");
    json_t *review = json_loads(strrchr(reply, '\n'), 0, NULL);
    assert_true(json_equal(json_object_get(review, "complete"), json_boolean(complete)));
    size_t turns = json_array_size(json_object_get(review, "turns"));
    json_decref(review);
    return turns;
}

static void a_review_is_of_the_main_line_wherever_the_session_stands(void **state) {
    Conversation *talk = *state;
    assert_int_equal(check_review(ask(talk, "review nodes 50"), true), 0);
    play_three_turns(talk);
    ask(talk, "goto 1");
    ask(talk, "try_turn b4-a4,pass");
    assert_int_equal(check_review(ask(talk, "review nodes 50"), true), 3);
    assert_string_equal(ask(talk, "history"), "= a5-a4\nb4-a4,pass");
}

static void a_review_knows_the_rating_that_played_in_this_game(void **state) {
    Conversation *talk = *state;
    ask(talk, "set_option rating 1234");
    ask(talk, "genmove white");
    assert_contains(ask(talk, "review nodes 10"), ": White is rated 1234.");
    ask(talk, "newgame fixed");
    ask(talk, "play white h5-h6");
    assert_contains(ask(talk, "review nodes 10"), ": White played like about ");
}

static void stop_ends_a_review_and_so_does_the_end_of_its_session(void **state) {
    Conversation *talk = *state;
    play_three_turns(talk);
    assert_between(check_review(ask(talk, "review " ENDLESS "\nstop"), false), 0, 2);
    assert_string_equal(conversation_reply(talk), "=");
    conversation_send(talk, "review " ENDLESS "\n");
    conversation_until(talk, "progress 0 ");
}

static void a_server_bounds_them_all(void **state) {
    Conversation *talk = *state;
    talk->settings.longest_search = 10 * MILLISECOND;
    play_three_turns(talk);
    static const char *const commands[] = {"analyze", "hint", "review"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        assert_string_equal(ask(talk, "%s time 1", commands[i]),
                            "? this server limits a search to 0.01 seconds");
        assert_starts_with(ask(talk, "%s " ENDLESS, commands[i]), "=");
    }
    assert_contains(ask(talk, "review"), "\"turns\":");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(later_commands_and_the_end_of_input_wait),
        conversation_test(a_counted_analysis_is_the_same_again_and_without_threads),
        conversation_test(stop_ends_it_with_a_report),
        conversation_test(the_last_report_is_not_dropped_from_full_output),
        conversation_test(only_reports_just_those_turns),
        conversation_test(bad_limits_are_refused),
        conversation_test(a_hint_ignores_the_level_and_never_resigns),
        conversation_test(a_review_is_of_the_main_line_wherever_the_session_stands),
        conversation_test(a_review_knows_the_rating_that_played_in_this_game),
        conversation_test(stop_ends_a_review_and_so_does_the_end_of_its_session),
        conversation_test(a_server_bounds_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
