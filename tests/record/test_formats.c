#include "record/daedalus.h"
#include "record/openings.h"
#include "record/reading.h"
#include "record/waltz.h"
#include "rules/notation.h"

#define MIDGAME ".R2z.Z/2r..t.T/T2TZt.ZT/r2T.r.t.Z/T2tt.R.../..RTrT2rt/....tZ./2RtT.T./rt.tz w 1"

/* Each row is a part of the file, what it becomes, and the error to expect. */
static void assert_refusals(const char *name, const char *const rows[][3], size_t count) {
    Buffer good = fixture(name);
    for (size_t i = 0; i < count; i++) {
        Buffer bad = edited(good.data, rows[i][0], rows[i][1]);
        assert_starts_with(reading_of(bad.data), "bad: f: game 1 ");
        assert_contains(reading_of(bad.data), rows[i][2]);
        buffer_destroy(&bad);
    }
    buffer_destroy(&good);
}

static void little_golem_gives_the_same_game(void **state) {
    (void)state;
    Buffer golem = fixture("golem.sgf");
    Buffer ours = fixture("frozen/games.sgf");
    const char *read = reading_of(golem.data);
    assert_starts_with(read, HEAD "VA[RANDOM]PB[engine-b]PW[engine-a]RE[W+no_tzaars]SU[");
    assert_starts_with(strstr(ours.data, "SU["), strstr(read, "SU["));
    buffer_destroy(&ours);
    buffer_destroy(&golem);
}

static void little_golem_passes_resigns_and_wraps(void **state) {
    (void)state;
    Buffer golem = fixture("golem.sgf");
    *strstr(golem.data, "-qopo") = '\0';
    Buffer wrapped = edited(golem.data, "POS[ACC", "POS[AC\r\nC");
    buffer_add(&wrapped, "-pass];W[resign])");
    assert_contains(reading_of(wrapped.data), "RE[B+resign]SU[rRttz/");
    assert_contains(reading_of(wrapped.data), ";W[b5-c5];B[f1-f2,pass])");
    buffer_destroy(&wrapped);
    buffer_destroy(&golem);
}

static void little_golem_errors(void **state) {
    (void)state;
    static const char *const ROWS[][3] = {
        {"POS[A", "POS[", "POS[]: expected 60 letters, found 59"},
        {"POS[A", "POS[AA", "found 61"},
        {"POS[A", "POS[D", "letter 1 is \"D\""},
        {"POS[A", "POS[a", "POS[]: "},
        {"W[lomo]", "W[looo]", "turn 1: W[looo]: \"oo\" is not a point"},
        {"W[lomo]", "W[lokk]", "\"kk\" is not a point"},
        {"W[lomo]", "W[zzmo]", "\"zz\" is not a point"},
        {"W[lomo]", "W[lolo]", "goes nowhere"},
        {"prpq-qopo", "prpq-qop", "turn 2: B[prpq-qop]: expected a turn"},
    };
    assert_refusals("golem.sgf", ROWS, COUNT(ROWS));
}

static void waltz_is_read_and_written(void **state) {
    (void)state;
    Buffer frozen = fixture("frozen/waltz.txt");
    assert_string_equal(reading_of(frozen.data), HEAD "SU[" MIDGAME "])\n");
    Position position;
    assert_true(position_parse(MIDGAME, &position, NULL));
    Buffer written = {0};
    assert_true(waltz_write(&position, &written, NULL));
    assert_string_equal(written.data, frozen.data);

    buffer_clear(&written);
    position.mover = BLACK;
    assert_true(waltz_write(&position, &written, NULL));
    for (char *next = written.data; (next = strchr(next, '\n'));)
        *next = '\t';
    assert_contains(reading_of(written.data), "/rt.tz b 1])");

    Error error;
    position.phase = PHASE_SECOND;
    assert_false(waltz_write(&position, &written, &error));
    assert_contains(error.text, "half-played");
    buffer_destroy(&written);
    buffer_destroy(&frozen);
}

static void waltz_errors(void **state) {
    (void)state;
    static const char *const ROWS[][3] = {
        {"1\n0 -2", "2\n0 -2", "the side to move is 2"},
        {"1\n0 -2", "0 -2", "ends after 162 of its 163 numbers"},
        {"0 -2 1", "0 -4 1", "b1 has the code -4"},
        {"0 -2 1", "1 -2 1", "a1 has the code 1 but the height 0"},
        {"0 -2 1", "0 0 1", "b1 has the code 0 but the height 2"},
        {"1 100", "1 0", "row 1, column 6 is off the board"},
        {"0 2 1 1 1", "0 31 1 1 1", "the height 31"},
        {"0 2 1 1 1", "0 x 1 1 1", "number 84 of 163 is \"x\""},
        {"0 2 1 1 1", "0 99999999999999999999 1 1 1", "number 84 of 163"},
    };
    assert_refusals("frozen/waltz.txt", ROWS, COUNT(ROWS));
}

static void daedalus_is_read(void **state) {
    (void)state;
    Buffer board = fixture("daedalus.tbs");
    assert_string_equal(reading_of(board.data), HEAD "SU[" MIDGAME "])\n");
    *strrchr(board.data, '}') = '\0';
    Position position;
    assert_true(daedalus_parse_cells(strchr(board.data, '{') + 1, &position, NULL));
    assert_string_equal(position_text(&position).text, MIDGAME);
    buffer_destroy(&board);
}

static void daedalus_errors(void **state) {
    (void)state;
#define TEN_TOTTS ",Tott,Tott,Tott,Tott,Tott,Tott,Tott,Tott,Tott,Tott"
    static const char *const ROWS[][3] = {
        {"{},", "", "ends after 59 of its 60 cells"},
        {"{},", "{},{},", "goes on after its 60 cells"},
        {"{},", "{}", "expected a comma"},
        {"{},", "{RED,Tott},", "cell 1 (a1): expected WHITE or BLACK"},
        {"{},", "{WHITE},", "cell 1 (a1): expected ,"},
        {"Tzarra", "Queen", "cell 2 (a2): expected Tzaar, Tzarra or Tott"},
        {"Tzarra", "Tzarra" TEN_TOTTS TEN_TOTTS TEN_TOTTS, "higher than 30"},
        {"\n}", "", "the file ends before the game does"},
    };
    assert_refusals("daedalus.tbs", ROWS, COUNT(ROWS));
}

static void openings_are_loaded(void **state) {
    (void)state;
    Openings openings;
    assert_true(
        openings_load(source_path("tests/record/frozen/positions.txt").text, &openings, NULL));
    assert_int_equal(openings.count, 4);
    assert_int_equal(openings.layouts[1].phase, PHASE_SECOND);
    assert_int_equal(openings.layouts[3].phase, PHASE_PLACE);
    openings_destroy(&openings);

    Path path =
        scratch_write("book", "\xef\xbb\xbf# " FIXED "\r\n\r\n  " FIXED " # fixed\r\n" MIDGAME);
    assert_true(openings_load(path.text, &openings, NULL));
    assert_int_equal(openings.count, 2);
    Position position;
    position_restore(&position, &openings.layouts[1]);
    assert_string_equal(position_text(&position).text, MIDGAME);
    openings_destroy(&openings);
}

static void bad_openings_are_refused(void **state) {
    (void)state;
    static const char *const BAD[][2] = {
        {"", "book: the file is empty"},
        {"# nothing\n\n", "no position"},
        {"words\n", "no game or position"},
        {FIXED "\nwords\n", "book: line 2: "},
        {"\nx" FIXED "\n" FIXED, "book: line 2: "},
        {"ttttT/TrrrRT w 1\n" FIXED, "book: line 1: the board lacks c1"},
        {FIXED "\nZRT../zr..../......./......../......../......../......./....../..... b 1",
         "line 2: the game is already over"},
    };
    for (size_t i = 0; i < COUNT(BAD); i++) {
        Openings openings;
        Error error;
        assert_false(openings_load(scratch_write("book", BAD[i][0]).text, &openings, &error));
        assert_contains(error.text, BAD[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(little_golem_gives_the_same_game),
        cmocka_unit_test(little_golem_passes_resigns_and_wraps),
        cmocka_unit_test(little_golem_errors),
        cmocka_unit_test(waltz_is_read_and_written),
        cmocka_unit_test(waltz_errors),
        cmocka_unit_test(daedalus_is_read),
        cmocka_unit_test(daedalus_errors),
        cmocka_unit_test(openings_are_loaded),
        cmocka_unit_test(bad_openings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
