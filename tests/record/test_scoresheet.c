#include "record/reading.h"
#include "record/sgf.h"
#include "rules/notation.h"
#include "rules/start.h"

#define SEVEN "tttzR/RRTTRt/RtTTttt/ZRTzrRrT/tTTTtRTT/ZzZrZtTt/rTtrRtr/tZzZzr/TzrrT w 1"

static void turns_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const SAME[] = {
        "h5-h6\nh2-i2,b2-b3\n",
        "= h5-h6\nh2-i2,b2-b3\n\n",
        "1. H5xH6 2. H2XI2, B2-B3",
        "1.h5h6\n1...h2i2 b2b3",
        "1) h5 – h6\r\n2) h2—i2,\u00a0b2\u2212b3.",
        "1 h5\x96h6\n2 h2\xd7i2; b2 x b3",
        "White: h5-h6\nBlack: h2-i2\n       b2-b3",
        "w h5-h6,pass b h2-i2/b2-b3",
        "No.\tWhite\tBlack\n1\th5-h6\th2-i2, b2-b3",
        "turn,actions\n1,h5-h6\n2,\"h2-i2,b2-b3\"",
        "| 1 | h5-h6 | h2-i2, b2-b3 |",
        "Anna against Ben, 12.03.2026\n\n1. h5-h6\n2. h2-i2,b2-b3\n3.\n\nA short game",
        (FIXED "\nh5-h6\nh2-i2,b2-b3"),
        ("Start: " FIXED " h5-h6 h2-i2,b2-b3"),
    };
    for (size_t i = 0; i < COUNT(SAME); i++)
        assert_string_equal(reading_of(SAME[i]), GAME "\n");
}

static void what_is_copied_from_abstractplay_is_read_or_explained(void **state) {
    (void)state;
    assert_contains(reading_of("c3Z\ng4T\nb2r\n"), ";W[Z@c3];B[T@g4];W[R@b2])");
    static const char MIRRORED[] = "a2-b2\nd2-e2,g3-f4\n";
    Buffer sheet = {0};
    assert_contains(reading_of(MIRRORED), "mirror image");
    buffer_printf(&sheet, "%s%s", strrchr(reading_of(MIRRORED), ':') + 2, MIRRORED);
    assert_contains(reading_of(sheet.data), ";W[a2-b2];B[d2-e2,g3-f4])");
    buffer_destroy(&sheet);
    assert_contains(reading_of("h5-h6\nh2-h2"), "from the fixed start");
}

static void whole_games_are_read_from_every_start(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Position start;
        position_start(&start, (Start)(seed % STARTS), seed);
        Record record = {0};
        random_record(&record, &start, seed);
        Buffer sheet = {0};
        if (start_takes_seed((Start)(seed % STARTS)) || seed / STARTS % 2)
            buffer_printf(&sheet, "%s\n", position_text(&start).text);
        for (int i = 0; i < record.game.step_count; i++)
            buffer_printf(&sheet, "%d. %s\n", i % POINTS + 1,
                          turn_text(record.game.steps[i].turn).text);
        Buffer expected = {0};
        sgf_write(&record, &expected);
        buffer_add(&expected, "\n");
        assert_string_equal(reading_of(buffer_text(&sheet)), expected.data);
        buffer_destroy(&expected);
        buffer_destroy(&sheet);
        record_destroy(&record);
    }
}

static void remarks_and_results_are_kept(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"h5-h6! {a1-a2 is\nworse}\nh2-i2 (x), b2-b3 # y\n{z}",
         ";W[h5-h6]C[!\na1-a2 is\nworse];B[h2-i2,b2-b3]C[x\ny\nz])\n"},
        {"h5-h6\nAfter long thought – 5 minutes\nh2-i2,pass",
         "C[After long thought – 5 minutes];B["},
        {FIXED " # the usual\nAnna v Ben\nh5-h6", HEAD "C[the usual\nAnna v Ben]SU["},
        {"1. h5-h6 2. resigns", "RE[W+resign]"},
        {"1. h5-h6\nWhite resigned\n0-1", "RE[B+resign]"},
        {"1. h5-h6 1–0", "RE[1-0]"},
        {"h5-h6\nW+T", "RE[W+time]"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void a_sheet_ends_where_the_next_game_starts(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"1. h5-h6\n2. h2-i2,b2-b3\n\nGame 2\n1. a5-a4", GAME "\n" ROOT ";W[a5-a4])\n"},
        {"a5-a4\n" FIXED "\nh5-h6 h2-i2,b2-b3\nGame #3: " GAME,
         ROOT ";W[a5-a4])\n" GAME "\n" GAME "\n"},
        {SEVEN "\n" FIXED "\na5-a4\n" SEVEN,
         HEAD "SU[" SEVEN "])\n" ROOT ";W[a5-a4])\n" HEAD "SU[" SEVEN "])\n"},
        {"h5-h6\nh2-i2,b2-b3 " GAME, GAME "\n" GAME "\n"},
    };
    assert_readings(ROWS, COUNT(ROWS));
}

static void a_title_may_mention_a_turn(void **state) {
    (void)state;
    static const char *const TITLED[] = {"The h5-h6 opening\n" GAME, "1. h5-h6 is the best\n" GAME,
                                         "h5-h6: " GAME, "Q1-Q2\n{\n" GAME,
                                         "a/b/c/d/e/f/g b; b [note] P0[x]\nsee:" GAME};
    for (size_t i = 0; i < COUNT(TITLED); i++)
        assert_string_equal(reading_of(TITLED[i]), GAME "\n");
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"h5-h6\nh2-i2,e5-e6", "turn 2: e5-e6: e5 is the hole; Waltz and some sites number"},
        {"h5-h6\nh2-i2\nh3-h1", "turn 2: h3-h1: h3 is white's, and black still has a second"},
        {"h5-h6\nh2_i2,b2_b3", "turn 2: h2_i2: expected an action"},
        {"1. h5-h6\n2. hi-i2", "turn 2: hi-i2: expected an action"},
        {"1. h5-h66\n2. h2-i2,pass", "turn 1: h5-h66: \"h5-h66\" is not an action"},
        {"h5-h6\nh2-i2,pass was weak",
         "was: expected an action such as c3-d4, Z@c3 or pass; a remark"},
        {"h5-h6 {oops\nh2-i2,pass", "this comment is never closed"},
        {"black h5-h6", "white is to move, not black"},
        {"a1-a2", "from the fixed start, as no position is given: turn 1: a1-a2: "},
        {"h5-h6 resigns h2-i2", "the game is already over"},
        {"h5-h6 1-0 1-0", "the result is given twice"},
        {"h5-h6 resigns 0-1", "the result is already W+resign"},
        {"ttttT/TrrrRT w 1\nh5-h6", "the board lacks c1"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        assert_starts_with(reading_of(ROWS[i][0]), "bad: f: game 1 (line 1): ");
    assert_readings_contain(ROWS, COUNT(ROWS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_are_read_as_people_type_them),
        cmocka_unit_test(what_is_copied_from_abstractplay_is_read_or_explained),
        cmocka_unit_test(whole_games_are_read_from_every_start),
        cmocka_unit_test(remarks_and_results_are_kept),
        cmocka_unit_test(a_sheet_ends_where_the_next_game_starts),
        cmocka_unit_test(a_title_may_mention_a_turn),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
