#include "front/daedalus/message.h"
#include "rules/notation.h"
#include "support/check.h"

#include <string.h>

static DaedalusMessage parsed(const char *line) {
    DaedalusMessage message;
    Error error;
    if (!daedalus_message_parse(line, strlen(line), &message, &error))
        fail_msg("%s: %s", line, error.text);
    return message;
}

static void rows_skip_no_number_at_the_hole(void **state) {
    (void)state;
    assert_string_equal(action_text(parsed("Move{4,4,4,7}").move).text, "e6-e9");
    assert_string_equal(action_text(parsed("Move{4,3,8,0}").move).text, "e4-i1");
    assert_string_equal(action_text(parsed("Move{0,0,8,4}").move).text, "a1-i5");
}

static void every_move_reads_back(void **state) {
    (void)state;
    for (Point from = 0; from < POINTS; from++) {
        Action action = action_move(from, (from + 7) % POINTS);
        assert_int_equal(parsed(daedalus_move_line(action).text).move, action);
    }
    assert_string_equal(daedalus_move_line(PASS).text, "Move{}\r\n");
}

static void moves_come_as_the_opponent_wrote_them(void **state) {
    (void)state;
    assert_int_equal(parsed("Move{ }").move, PASS);
    const char *const forms[] = {" Move { 1, 2,\t3 ,\n4 } ", "Move{+1,02,3,4}", "Move{1,2,3,4};"};
    for (size_t i = 0; i < COUNT(forms); i++)
        assert_string_equal(action_text(parsed(forms[i]).move).text, "b3-d5");
}

static void each_name_has_its_kind(void **state) {
    (void)state;
    assert_int_equal(parsed("Version{1.0.0.0;Tzaar;1.0.0.0;}").kind, DAEDALUS_VERSION);
    assert_int_equal(parsed("YourPlayerNumber{One}").player, WHITE);
    assert_int_equal(parsed("YourPlayerNumber{Two}").player, BLACK);
    assert_int_equal(parsed("YourTurn{}").kind, DAEDALUS_YOUR_TURN);
    assert_string_equal(parsed("GameOver{YouLose}").ending->meaning, "tzaar lost");
    assert_int_equal(parsed("Chat{GameOver{YouWin}}").kind, DAEDALUS_IGNORED);
    assert_int_equal(parsed("Chat{no end").kind, DAEDALUS_IGNORED);
    assert_int_equal(parsed("Control{}").kind, DAEDALUS_IGNORED);
}

static void bad_messages_name_their_fault(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", "Name{...}"},
        {"HTTP/1.1 400 Bad Request", "Name{...}"},
        {"Move{1,2,3,4", "Move: no closing brace"},
        {"Move{1,2,3}", "two pairs"},
        {"Move{1,2,3,4,5}", "two pairs"},
        {"Move{1,2,3,}", "two pairs"},
        {"Move{-1,2,3,4}", "two pairs"},
        {"Move{99999999999999999999,2,3,4}", "two pairs"},
        {"Move{0,5,0,0}", "points of the board"},
        {"Move{0,0,0,0}", "different"},
        {"Version{1;Chess;1;}", "not Tzaar"},
        {"YourPlayerNumber{Three}", "One or Two"},
        {"GameOver{Perhaps}", "unknown ending"},
        {"BoardState{{WHITE,Tott}}", "BoardState: "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        DaedalusMessage message;
        Error error;
        assert_false(daedalus_message_parse(cases[i][0], strlen(cases[i][0]), &message, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_skip_no_number_at_the_hole),
        cmocka_unit_test(every_move_reads_back),
        cmocka_unit_test(moves_come_as_the_opponent_wrote_them),
        cmocka_unit_test(each_name_has_its_kind),
        cmocka_unit_test(bad_messages_name_their_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
