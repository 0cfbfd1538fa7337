#include "record/reader.h"
#include "record/reading.h"
#include "record/sgf.h"
#include "rules/start.h"

static void frozen_records_come_back_unchanged(void **state) {
    (void)state;
    Buffer games = fixture("frozen/games.sgf");
    assert_int_equal(count_of(games.data, "\n"), 4);
    assert_string_equal(reading_of(games.data), games.data);
    buffer_destroy(&games);
    Buffer trees = fixture("frozen/trees.sgf");
    assert_string_equal(reading_of(trees.data), trees.data);
    buffer_destroy(&trees);
}

static void random_games_survive_writing_and_reading(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 90; seed++) {
        Random random = {seed};
        Position start;
        position_start(&start, (Start)(seed % STARTS), seed);
        Record record = {0};
        game_init(&record.game, &start);
        /* Action by action, so that some games stop within a turn. */
        for (int left = random_below(&random, 150);
             left && !position_is_over(&record.game.position); left--) {
            Turn lone = {turn_random(&record.game.position, &random).first, NO_ACTION};
            assert_true(game_play(&record.game, lone, NULL));
        }
        assert_true(record_init(&record, &record.game, NULL));
        Buffer line = {0};
        sgf_write(&record, &line);
        Record read = {0};
        assert_true(sgf_parse(line.data, &read, NULL));
        assert_true(position_equal(&read.game.position, &record.game.position));
        PlayedTurn turns[MAX_TURNS];
        assert_int_equal(read.game.step_count, game_turns(&record.game, turns));
        record_destroy(&read);
        record_destroy(&record);
        buffer_destroy(&line);
    }
}

static void other_spellings_become_canonical(void **state) {
    (void)state;
    static const char *const SAME[] = {
        "(;GM[tzaar]SU[" FIXED "];W[H5xH6];B[h2i2 b2b3])",
        "( ;\r\n gm [Tzaar]\r\nSU[" FIXED "]\r\n;W[h5-h6,pass]\r\n; B [h2-i2,\r\nb2-b3]\r\n)",
        ROOT ";W[h5-h6];B[h2-i2];B[b2-b3])",
        ROOT "W[h5-h6];;B[h2-i2,\\\nb2-b3])",
        ROOT "(;W[h5-h6](;B[h2-i2,b2-b3])))",
        ROOT ";White[h5-h6];black[h2-i2,b2-b3])",
        HEAD "WHITE[h5-h6]BLACK[h2-i2,b2-b3]SU[" FIXED "])",
        "(;FileFormat[3]GaMe[Tzaar]SetUp[" FIXED "]" TURNS ")",
        "(FF[4]GM[Tzaar]SU[" FIXED "]" TURNS ")",
        ROOT ";W[h5\u2013h6];B[h2\u2014i2,\u00a0b2\u00d7b3])",
        ROOT ";W[h5\x96h6];B[h2-i2,b2-b3]PL[W])",
    };
    for (size_t i = 0; i < COUNT(SAME); i++)
        assert_string_equal(reading_of(SAME[i]), GAME "\n");
}

static void unknown_properties_are_kept_with_their_turns(void **state) {
    (void)state;
    assert_string_equal(
        reading_of(ROOT "XY[1][2]DT[2026-01-02];C[first]W[h5-h6]WL[9.5];B[h2-i2,b2-b3];C[)(;])"),
        HEAD "XY[1][2]DT[2026-01-02]SU[" FIXED "];W[h5-h6]C[first]WL[9.5];B[h2-i2,b2-b3]C[)(;])\n");
}

static void properties_are_set_replaced_and_removed(void **state) {
    (void)state;
    Record record = {0};
    assert_true(sgf_parse(ROOT "PW[a]RO[1];W[h5-h6]C[note])", &record, NULL));
    assert_null(record_get(&record, "C"));
    record_set(&record, "C", "root");
    record_set(&record, "PW", "b");
    record_set(&record, "RO", NULL);
    Buffer line = {0};
    sgf_write(&record, &line);
    assert_string_equal(line.data, HEAD "PW[b]C[root]SU[" FIXED "];W[h5-h6]C[note])");
    buffer_destroy(&line);
    record_destroy(&record);
}

static void any_name_stays_one_line_of_text(void **state) {
    (void)state;
    static const char *const NAMES[][2] = {
        {"];W[a1-a2])\\", "];W[a1-a2])\\"},
        {"a\n(;FF[4]", "a (;FF[4]"},
        {"(;FF[4", "(;FF[4"},
        {"a\r\nb\tc\033[2J\xc2\x9b", "a b c [2J "},
        {"Zo\xeb \x80", "Zoë €"},
        {"\xc0\xaf\xed\xb0\xb0\xe2\x82", "À¯í°°â‚"},
        {"名人 🎲", "名人 🎲"},
    };
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        Record record = {0};
        assert_true(sgf_parse(GAME, &record, NULL));
        record_set(&record, "PW", NAMES[i][0]);
        Buffer line = {0};
        sgf_write(&record, &line);
        RecordReader *reader = reader_open_bytes("f", line.data, line.length, NULL);
        assert_int_equal(reader_next(reader, &record, NULL), READ_GAME);
        assert_string_equal(record_get(&record, "PW"), NAMES[i][1]);
        assert_int_equal(record.game.step_count, 2);
        reader_close(reader);
        buffer_destroy(&line);
        record_destroy(&record);
    }
}

static void every_result_is_read_back(void **state) {
    (void)state;
    Record record = {0};
    Result result;
    assert_true(sgf_parse(GAME, &record, NULL));
    assert_false(record_result(&record, &result));
    for (Reason reason = 0; reason < REASONS; reason++) {
        record_set_result(&record, (Result){(Colour)(reason % 2), reason});
        assert_true(record_result(&record, &result));
        assert_int_equal(result.winner, reason % 2);
        assert_int_equal(result.reason, reason);
    }
    record_destroy(&record);
    assert_contains(reading_of(ROOT "RE[b+R])"), "RE[B+resign]");
    assert_contains(reading_of(ROOT "RE[Void])"), "RE[Void]");
    assert_contains(reading_of(ROOT TURNS ";W[resign])"), "RE[B+resign]SU[" FIXED "]" TURNS ")");
}

static void the_board_decides_a_finished_game(void **state) {
    (void)state;
    Buffer games = fixture("frozen/games.sgf");
    Buffer bare = edited(games.data, "RE[W+no_tzaars]", "");
    assert_string_equal(reading_of(bare.data), games.data);
    Buffer wrong = edited(games.data, "RE[W+no_tzaars]", "RE[B+no_tzaars]");
    assert_starts_with(reading_of(wrong.data),
                       "bad: f: game 1 (line 1): RE[B+no_tzaars] names the wrong winner");
    Buffer longer = edited(games.data, "W[h2-f4]", "W[h2-f4];B[a1-a2]");
    assert_contains(reading_of(longer.data), "turn 24: B[a1-a2]: the game is already over");
    buffer_destroy(&longer);
    buffer_destroy(&wrong);
    buffer_destroy(&bare);
    buffer_destroy(&games);
}

static void other_programs_results_are_kept(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Result result;
    } NOTED[] = {{"B+F", {BLACK, REASON_FORFEIT}},
                 {"W+", {WHITE, REASON_UNKNOWN}},
                 {"B+1", {BLACK, REASON_UNKNOWN}},
                 {"1-0", {WHITE, REASON_UNKNOWN}}};
    for (size_t i = 0; i < COUNT(NOTED); i++) {
        Buffer text = edited(ROOT "RE[?])", "?", NOTED[i].text);
        Record record = {0};
        Result result;
        assert_true(sgf_parse(text.data, &record, NULL));
        assert_string_equal(record_get(&record, "RE"), NOTED[i].text);
        assert_true(record_result(&record, &result));
        assert_memory_equal(&result, &NOTED[i].result, sizeof result);
        record_destroy(&record);
        buffer_destroy(&text);
    }
    assert_contains(reading_of(ROOT TURNS ";RE[B+R])"), HEAD "RE[B+resign]SU[");
    assert_contains(reading_of(ROOT "(;W[h5-h6])(;RE[B+R]))"),
                    "C[A variation ends here with:\nB+R]");
    assert_contains(reading_of(ROOT ";W[h5-h6](;B[h2-i2,pass])(;RE[W+R]))"),
                    "W[h5-h6]C[A variation ends here with:\nW+R]");
    assert_contains(reading_of(ROOT "RE[W+R]" TURNS ";W[resign])"),
                    "loss: f: game 1 (line 1): RE[W+R] contradicts");
}

static void a_result_must_agree_with_the_board(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"B+F", "bad: f: game 1 (line 1): RE[B+F] names the wrong winner"},
        {"B+", "RE[B+] names the wrong winner"},
        {"B+1", "RE[B+1] names the wrong winner"},
        {"0-1", "RE[0-1] names the wrong winner"},
        {"Void", "RE[Void] names no winner: white wins on the board"},
        {"Draw", "RE[Draw] names no winner"},
        {"W+", "RE[W+no_tzaars]SU[rRttz"},
        {"?", "RE[W+no_tzaars]SU[rRttz"},
        {"W+1", "RE[W+1]SU[rRttz"},
        {"B+T", "RE[B+time]SU[rRttz"},
        {"won by Anna", "RE[won by Anna]SU[rRttz"},
    };
    Buffer games = fixture("frozen/games.sgf");
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        Buffer text = edited(games.data, "W+no_tzaars", ROWS[i][0]);
        assert_contains(reading_of(text.data), ROWS[i][1]);
        buffer_destroy(&text);
    }
    buffer_destroy(&games);
}

static void what_is_written_is_valid_sgf(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {ROOT ";W[h5-h6];B[h2-i2]C[x]BL[10];B[pass]C[y]BL[9])",
         ";B[h2-i2,pass]C[x\ny]BL[10];BL[9])\n"},
        {ROOT ";W[h5-h6]BL[2]BL[1]TR[a][b])", ";W[h5-h6]BL[2]TR[a][b];BL[1])\n"},
        {ROOT "XY[1]PW[a]XY[2]" TURNS ")", "XY[1]PW[a]SU[" FIXED "];XY[2]" TURNS ")\n"},
        {ROOT "AP[a\\:b\\]:1]C[c\\:d])", "AP[a\\:b\\]:1]C[c:d]SU["},
        {ROOT ";W[h5-h6]RE[B+R][x])", ";W[h5-h6]RE[x])\n"},
        {ROOT "PlayerWhite[a]Comment[b]Country[c]White[d])", "PW[a]C[b]COUNTRY[c]WHITE[d]SU["},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void comments_keep_their_lines(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {ROOT "PW[a\nb]GC[c\r\nd]C[e\r\rf\\\ng\th])", "PW[a b]GC[c\nd]C[e\n\nfg h]SU["},
        {ROOT "C[a\n\\\nb])", "C[a\n\nb]"},
        {ROOT "C[a\n\\(;FF[4])", "C[a\n\\(;FF[4]"},
        {ROOT "C[a\nb];W[h5\n-h6])", "C[a\nb]SU[" FIXED "];W[h5-h6])"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void no_turn_is_lost_in_silence(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {ROOT ";W[h5-h6]C[good;B[h2-i2,pass])", "loss: f: game 1 (line 1): turn 2: C[] lacks its"},
        {ROOT ";W[h5-h6]C[\\o/\\]\n;B[h2-i2,pass])", "hides the turn B[h2-i2,pass]"},
        {ROOT ";Move[h5-h6])", "loss: f: game 1 (line 1): turn 1: MOVE[h5-h6] is not played"},
        {ROOT ";W[h5-h6]); b [h2-i2,pass])", "part of a game whose start is missing"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void errors_name_their_cause(void **state) {
    (void)state;
    static const char *const BAD[][2] = {
        {ROOT TURNS ";W[a1-a2])", "bad: f: game 1 (line 1): turn 3: W[a1-a2]: "},
        {ROOT ";B[h5-h6])", "turn 1: B[h5-h6]: white is to move, not black"},
        {ROOT ";W[h5-h6];B[h2-i2];W[h3-h1])", "turn 2: W[h3-h1]: black is to move"},
        {ROOT ";W[h5-h6];B[h2-i2];B[b2-b3,f3-e3])", "turn 2: B[b2-b3,f3-e3]: "},
        {ROOT ";W[e5-e6])", "e5 is the hole"},
        {ROOT ";W[])", "turn 1: W[]: "},
        {ROOT ";W[resign];W[h5-h6])", "already over"},
        {ROOT ";W[h5-h6];B h2-i2)", "turn 2: expected a property"},
        {ROOT ";W[\033[2J])", "W[ [2J]"},
        {ROOT "SU[" FIXED "])", "SU[] is given twice"},
        {ROOT TURNS ";SU[" FIXED "])", "SU[] belongs in the first node"},
        {HEAD ")", "no SU[]"},
        {HEAD "SU[ttttT w 1])", "SU[]: the board lacks b1"},
        {"(;FF[4]GM[1]SZ[19];B[pd])", "another game: GM[1]"},
        {"(;FF[4];B[pd])", "no GM[Tzaar]"},
        {ROOT ";W[e5-e6])", "their E5 is our e6"},
        {ROOT ";White[h5-h66])", "turn 1: WHITE[h5-h66]: "},
        {ROOT "PL[B])", "PL[B]: white is to move here"},
        {ROOT ";W[h5-h6];AE[a1];B[h2-i2,pass])", "turn 2: AE[a1]: setup properties are not"},
        {ROOT "AddWhite[a1])", "AW[a1]: setup properties"},
        {ROOT "AB[a1])", "AB[a1]: setup properties"},
    };
    for (size_t i = 0; i < COUNT(BAD); i++) {
        assert_starts_with(reading_of(BAD[i][0]), "bad: ");
        assert_contains(reading_of(BAD[i][0]), BAD[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_records_come_back_unchanged),
        cmocka_unit_test(random_games_survive_writing_and_reading),
        cmocka_unit_test(other_spellings_become_canonical),
        cmocka_unit_test(unknown_properties_are_kept_with_their_turns),
        cmocka_unit_test(properties_are_set_replaced_and_removed),
        cmocka_unit_test(any_name_stays_one_line_of_text),
        cmocka_unit_test(every_result_is_read_back),
        cmocka_unit_test(the_board_decides_a_finished_game),
        cmocka_unit_test(other_programs_results_are_kept),
        cmocka_unit_test(a_result_must_agree_with_the_board),
        cmocka_unit_test(what_is_written_is_valid_sgf),
        cmocka_unit_test(comments_keep_their_lines),
        cmocka_unit_test(no_turn_is_lost_in_silence),
        cmocka_unit_test(errors_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
