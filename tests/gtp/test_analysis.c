/* `analyze`, `solve` and `search_info`. */
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <stdio.h>
#include <string.h>

static const char *next_line(Conversation *talk) {
    return conversation_until(talk, "\n");
}

static void open_analysis(Conversation *talk, const char *arguments) {
    conversation_send(talk, "3 analyze ");
    conversation_send(talk, arguments);
    conversation_send(talk, "\n");
    assert_string_equal(next_line(talk), "=3");
}

static void expect_end_of_stream(Conversation *talk) {
    for (const char *line; *(line = next_line(talk));)
        assert_starts_with(line, "info move ");
    assert_null(talk->session->task);
}

/* Checks one info line, and returns the key of the position that its turn reaches. */
static uint64_t check_info(const Conversation *talk, const char *line, int order) {
    char move[16];
    char first[16];
    char rank[16];
    int pv = 0;
    assert_int_equal(sscanf(line,
                            "info move %15s order %15s depth %*s %*s %*s winrate %*s practical %*s "
                            "nodes %*s pv %n%15s",
                            move, rank, &pv, first),
                     3);
    assert_int_equal(strtol(rank, NULL, 10), order);
    assert_string_equal(move, first);
    Position position = talk->session->game.position;
    uint64_t reached = 0;
    for (int length = 0; sscanf(line + pv, "%15s%n", move, &length) == 1; pv += length) {
        Turn turn;
        Colour mover = position.mover;
        assert_true(turn_parse(move, &turn, NULL) && turn_play(&position, &turn, NULL));
        assert_int_not_equal(position.mover, mover);
        reached = reached ? reached : position_key(&position);
    }
    return reached;
}

static void every_report_has_all_lines_in_every_phase(void **state) {
    Conversation *talk = *state;
    static const char *const steps[] = {"newgame tournament", "newgame", "play w a5-a4",
                                        "play b a3-a4"};
    for (size_t i = 0; i < COUNT(steps); i++) {
        assert_starts_with(ask(talk, "%s", steps[i]), "=");
        open_analysis(talk, "lines 3");
        uint64_t keys[3];
        for (int order = 0; order < 3; order++)
            keys[order] = check_info(talk, next_line(talk), order);
        assert_true(keys[0] != keys[1] && keys[1] != keys[2] && keys[0] != keys[2]);
        conversation_send(talk, "# interrupt\n");
        expect_end_of_stream(talk);
    }
}

static void all_arguments_are_optional(void **state) {
    static const char *const forms[] = {"", "w", "interval 1", "WHITE lines 1 Interval 0"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        open_analysis(*state, forms[i]);
        check_info(*state, next_line(*state), 0);
        check_info(*state, next_line(*state), 0);
        conversation_send(*state, "4 name\n");
        expect_end_of_stream(*state);
        assert_string_equal(conversation_reply(*state), "=4 tzaar");
    }
}

static void bad_arguments_open_no_stream(void **state) {
    static const char *const forms[] = {"avoid a1",   "w speed 3", "lines",
                                        "lines 0",    "lines 65",  "interval -1",
                                        "interval x", "lines 2 w", "50"};
    for (size_t i = 0; i < COUNT(forms); i++)
        assert_starts_with(ask(*state, "analyze %s", forms[i]), "? syntax error: ");
    assert_starts_with(ask(*state, "analyze black"), "? illegal move");
}

static void a_solved_position_stays_open_and_quiet(void **state) {
    Conversation *talk = *state;
    ask(talk, "setup " WIN_AT_ONCE);
    open_analysis(talk, "interval 1 lines 5");
    conversation_await_search(talk);
    const char *line = next_line(talk);
    assert_starts_with(line, "info move a1-a2 order 0 ");
    assert_contains(line, " win 1 winrate 1.000 ");

    conversation_send(talk, "\n# a comment\n  \nna");
    conversation_serve(talk);
    Queue *output = gtp_output(talk->gtp);
    assert_null(strstr(queue_bytes(output), "\n\n"));
    assert_true(!queue_length(output) || *queue_bytes(output) == 'i');
    assert_int_equal(gtp_next_report(talk->gtp), 0);

    conversation_send(talk, "me\n");
    expect_end_of_stream(talk);
    assert_string_equal(conversation_reply(talk), "= tzaar");
}

static void a_bad_line_or_the_end_of_input_closes_it(void **state) {
    Conversation *talk = *state;
    open_analysis(talk, "");
    conversation_send(talk, "nonsense\n");
    expect_end_of_stream(talk);
    assert_starts_with(conversation_reply(talk), "? unknown command");
    open_analysis(talk, "");
    gtp_end_input(talk->gtp);
    expect_end_of_stream(talk);
    assert_int_equal(conversation_serve(talk), GTP_ENDED);
}

static void full_output_drops_reports(void **state) {
    Conversation *talk = *state;
    static const char backlog[MAX_UNREAD_OUTPUT];
    ask(talk, "setup " WIN_AT_ONCE);
    open_analysis(talk, "");
    Queue *output = gtp_output(talk->gtp);
    buffer_append(&output->buffer, backlog, sizeof backlog);
    conversation_await_search(talk);
    conversation_send(talk, "name\n");
    conversation_serve(talk);
    assert_int_equal(queue_length(output), sizeof backlog + 1);
    queue_drop(output, sizeof backlog + 1);
    assert_string_equal(conversation_reply(talk), "= tzaar");
}

static void solve_proves_at_any_level_and_obeys_its_limits(void **state) {
    Conversation *talk = *state;
    ask(talk, "set_option level 1");
    assert_string_equal(ask(talk, "solve"), "= unknown");
    ask(talk, "set_option nodes 0");
    assert_string_equal(ask(talk, "solve 0.005"), "= unknown");
    ask(talk, "setup " LOSS_AT_ONCE);
    assert_string_equal(ask(talk, "solve"), "= loss");
    ask(talk, "play w a1-a2");
    assert_string_equal(ask(talk, "solve"), "= loss");
    ask(talk, "setup " WIN_AT_ONCE);
    assert_string_equal(ask(talk, "solve 30"), "= win a1-a2");
    assert_string_equal(ask(talk, "history"), "=");
}

static void search_info_tells_of_this_games_last_search(void **state) {
    Conversation *talk = *state;
    assert_starts_with(ask(talk, "search_info"), "? ");
    char turn[16];
    snprintf(turn, sizeof turn, "%s", ask(talk, "reg_genmove w") + 2);
    const char *line = ask(talk, "search_info") + 2;
    check_info(talk, line, 0);
    assert_starts_with(line + strlen("info move "), turn);
    ask(talk, "setup " LOSS_AT_ONCE);
    assert_starts_with(ask(talk, "search_info"), "? ");
    ask(talk, "genmove w");
    assert_contains(ask(talk, "search_info"), " loss 3 winrate 0.000 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(every_report_has_all_lines_in_every_phase),
        conversation_test(all_arguments_are_optional),
        conversation_test(bad_arguments_open_no_stream),
        conversation_test(a_solved_position_stays_open_and_quiet),
        conversation_test(a_bad_line_or_the_end_of_input_closes_it),
        conversation_test(full_output_drops_reports),
        conversation_test(solve_proves_at_any_level_and_obeys_its_limits),
        conversation_test(search_info_tells_of_this_games_last_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
