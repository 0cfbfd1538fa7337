#include "record/reading.h"
#include "record/sgf.h"
#include "rules/notation.h"
#include "rules/start.h"

#include <ctype.h>

#define STANDARD "(;GM[Tzaar]SU[tzaar-standard 0];P0[0 Start P0]"
#define OPENED STANDARD ";P0[1 Capture H 5 H 6];P0[2 Done]"
#define CUSTOM "(;GM[Tzaar]SU[Tzaar-Custom 0];P0[0 Start P0]"

/* Worked out with java.util.Random, from the steps of the site's shuffle. */
#define KEY "-1013707527"
#define NEW_DRAW "ztZrT/trRTTT/tTZtRtz/ZTtZzrtR/TTttRTRR/ZrtTztTT/rtRrtzT/ZrRTtt/rzTrR w 1"
#define OLD_DRAW "Rtrrr/TZzrTR/RzRzRtR/tTZTRztt/tRrtzTTz/RTtTZrtt/rtrTZrT/TTtZZt/tTtTT w 1"
#define DATED(date) "(;GM[Tzaar]SU[tzaar-random " KEY "]DT[" date "])"

static void an_archived_game_is_read(void **state) {
    (void)state;
    Buffer text = fixture("boardspace.sgf");
    assert_string_equal(reading_of(text.data),
                        HEAD "DT[Fri Jan 02 20:15:00 UTC 2026]GN[TZ-anna-robot]C[Game won by robot]"
                             "PW[anna]WR[1500]PB[robot]RE[B+resign]WU[0:03:35]BU[0:01:00]SU[" FIXED
                             "]" TURNS ")\n");
    buffer_destroy(&text);
}

static void the_date_chooses_the_draw(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"(;GM[Tzaar]SU[tzaar-random " KEY "])", NEW_DRAW},
        {DATED("Sat Aug 09 14:34:33 CDT 2008"), OLD_DRAW},
        {DATED("Thu Oct 24 23:59:59 GMT+02:00 2013"), OLD_DRAW},
        {DATED("October 25, 2013"), NEW_DRAW},
        {DATED("13 February 2013"), OLD_DRAW},
        {"(;GM[Tzaar]SU[TZAAR-RANDOM -9223372036854763463])", "SU[tZzrT/zttttT/ZRtTrtt/tZrZtzTz/"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static ShortText spaced(Point point) {
    ShortText name = point_text(point);
    return (ShortText){{(char)toupper(name.text[0]), ' ', name.text[1]}};
}

static void write_action(Buffer *out, int seat, Colour colour, Action action, bool by_robot) {
    if (action == PASS) {
        buffer_printf(out, ";P%d[7 pass]", seat);
        return;
    }
    bool places = action_is_placement(action);
    char rack[] = {colour == WHITE ? 'w' : 'b', 'r', ' ', '0', '\0'};
    rack[3] = (char)('0' + (places ? TOTT - (int)action_placed_type(action) : 0));
    ShortText from = spaced(places ? 0 : action_from(action));
    const char *source = places ? rack : from.text;
    ShortText to = spaced(action_to(action));
    if (by_robot)
        buffer_printf(out, ";P%d[7 %s %s %s]", seat, places ? "OnBoard" : "Move", source, to.text);
    else
        buffer_printf(out, ";P%d[7 %s %s]\r\n;P%d[8 Dropb %s]", seat, places ? "Pick" : "Pickb",
                      source, seat, to.text);
}

/* The date always points to the new draw. */
static void whole_games_are_read_from_every_start(void **state) {
    (void)state;
    static const char *const STARTS_OF[][2] = {
        {"standard", FIXED},
        {"random", NEW_DRAW},
        {"random", OLD_DRAW},
        {"custom", "...../....../......./......../......../......../......./....../..... w place"}};
    for (unsigned seed = 0; seed < 16; seed++) {
        Position start;
        assert_true(position_parse(STARTS_OF[seed % 4][1], &start, NULL));
        Record record = {0};
        random_record(&record, &start, seed);
        int white = (int)(seed / 4 % 2);
        Buffer text = {0};
        buffer_printf(&text, "(;GM[Tzaar]CM[%d,%d]SU[tzaar-%s " KEY "];P%d[0 Start P%d]", white,
                      !white, STARTS_OF[seed % 4][0], white, white);
        for (const Node *node = record.root->child; node; node = node->child) {
            int seat = white ^ (int)node->colour;
            bool by_robot = seat == (int)(seed / 8);
            write_action(&text, seat, node->colour, node->turn.first, by_robot);
            if (node->turn.second != NO_ACTION)
                write_action(&text, seat, node->colour, node->turn.second, by_robot);
            if (node->child || seed % 3)
                buffer_printf(&text, ";P%d[9 Done]", seat);
        }
        buffer_add(&text, ")");
        Buffer expected = {0};
        sgf_write(&record, &expected);
        buffer_add(&expected, "\n");
        assert_string_equal(reading_of(text.data), expected.data);
        buffer_destroy(&expected);
        buffer_destroy(&text);
        record_destroy(&record);
    }
}

static void second_thoughts_leave_no_trace(void **state) {
    (void)state;
    static const char *const SAME[] = {
        ";P1[Pickb A 1];P1[Dropb A 1];P1[Capture H 2 I 2];P1[Move B 2 B 3]",
        ";P1[Capture H 2 I 2];P1[Pass];P1[Pass];P1[Move B 2 B 3];P1[Done]",
        ";P1[Capture H 2 I 2];P1[Pickb B 2 1];P1[Dropb A 1];P1[Pickb A 1];P1[Dropb B 3];P1[Done]",
        ";P1[3 reset];P1[Resign];P1[Resign];P1[Capture H 2 I 2];P1[Move B 2 B 3];P1[Done]",
    };
    for (size_t i = 0; i < COUNT(SAME); i++) {
        Buffer text = edited(OPENED "*)", "*", SAME[i]);
        assert_string_equal(reading_of(text.data), GAME "\n");
        buffer_destroy(&text);
    }
    assert_contains(reading_of(CUSTOM ";P0[Pick wr 0];P0[Drop wr 0];P0[Pick wr 1];P0[Pick wr 2];"
                                      "P0[Dropb A 1];P0[Pickb A 1];P0[Dropb E 6];P0[Done])"),
                    " w place];W[Z@e6])");
}

static void the_viewers_files_are_read(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"(;P0[ time 0:26:37]GM[Tzaar]SU[tzaar-standard 5]CM[1,0]P0[ id a b]FF[4];P1[0 Start P1])",
         HEAD "BU[0:26:37]PB[a b]SU["},
        {OPENED
         ";P1[Capture H 2 I 2]TM[5]C[why?](;P1[Pass]TM[6];P1[Done]TM[7])(;P1[Move B 2 B 3]))",
         ";W[h5-h6](;B[h2-i2,pass]C[why?]ET[7])(;B[h2-i2,b2-b3]))\n"},
        {OPENED ";P1[Capture H 2 I 2];P1[Resign])", "RE[W+resign]SU[" FIXED "];W[h5-h6];B[h2-i2])"},
        {OPENED ";P0[WinOnTime])", "RE[B+time]"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void editing_after_the_end_leaves_the_game(void **state) {
    (void)state;
    assert_string_equal(reading_of(STANDARD ";P0[Resign];P0[Done];P0[Edit])"),
                        HEAD "RE[B+resign]SU[" FIXED "])\n");
    assert_contains(reading_of(STANDARD ";P0[Resign];P0[Edit];P1[Pickb A 1])"),
                    "])\nloss: f: game 1 (line 1): what was moved after the end");
}

static void what_does_not_fit_is_refused(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"(;GM[Tzaar]SU[tzaar-huge 1])", "Boardspace's variants are"},
        {"(;GM[Tzaar]SU[tzaar-random])", "needs its key"},
        {"(;GM[Tzaar]CM[1,0]SU[tzaar-standard 0];P0[0 Start P0])", "white is to move, not black"},
        {STANDARD ";P0[1 Capture A 1 A 2])", "turn 1: P0[1 Capture A 1 A 2]: a1 is black's"},
        {STANDARD ";P0[1 Dropb H 6])", "nothing was lifted"},
        {STANDARD ";P0[1 Pickb H])", "expected a column and a row"},
        {STANDARD ";P0[1 Edit])", "edited by hand"},
        {STANDARD ";P0[1 Swap])", "no move of Boardspace's TZAAR"},
        {STANDARD ";W[h5-h6])", "its turns in P0[] and P1[]"},
        {STANDARD ";P0[Capture H 5 H 6];P0[Pass])", "lacks its Done"},
        {STANDARD ";P0[Resign];P0[Capture H 5 H 6])", "is resigning"},
        {OPENED ";P0[3 Capture H 3 H 2])", "turn 2: P0[3 Capture H 3 H 2]: black is to move"},
        {OPENED ";P1[Capture H 2 I 2];P1[Done])", "the turn is not complete"},
        {OPENED ";P1[Capture H 2 I 2];P1[Reset])", "how much that takes back"},
        {OPENED ";P1[Resign];P1[Done];P1[Capture H 2 I 2])", "already over"},
        {CUSTOM ";P0[OnBoard br 0 A 1])", "expected white's rack"},
        {CUSTOM ";P0[Drop wr 0])", "only a piece from that rack"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        assert_starts_with(reading_of(ROWS[i][0]), "bad: ");
    assert_readings_contain(ROWS, COUNT(ROWS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archived_game_is_read),
        cmocka_unit_test(the_date_chooses_the_draw),
        cmocka_unit_test(whole_games_are_read_from_every_start),
        cmocka_unit_test(second_thoughts_leave_no_trace),
        cmocka_unit_test(the_viewers_files_are_read),
        cmocka_unit_test(editing_after_the_end_leaves_the_game),
        cmocka_unit_test(what_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
