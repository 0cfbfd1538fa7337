#include "record/reader.h"
#include "record/reading.h"
#include "record/sgf.h"
#include "rules/notation.h"

#include <sys/stat.h>

typedef struct {
    const char *before;
    const char *line_end;
    const char *after;
    int unit_bytes; /* 2 for UTF-16 */
    bool big_endian;
} Habit;

static const Habit HABITS[] = {
    {"\xef\xbb\xbf", "\r\n", "", 1, false},
    {"", "\r", "\x1a", 1, false},
    {"\n\n \t", " \n\n", "\n\n", 1, false},
    {"Club night (round 2) ;-)\n12/03/2026, #4, 1 - 0\n# (;GM[1])\n", "\n", "", 1, false},
    {"see https://example.org/a/b/c/d/e/f\n", "\xc2\xa0\n", "", 1, false},
    {"\xff\xfe", "\r\n", "", 2, false},
    {"\xfe\xff", "\n", "", 2, true},
    {"", "\n", "", 2, false},
    {"", "\r\n", "", 2, true},
};

static void add_units(Buffer *out, const Habit *habit, const char *text, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char unit[] = {'\0', text[i], '\0'};
        buffer_append(out, unit + !habit->big_endian, (size_t)habit->unit_bytes);
    }
}

/* Takes each byte as one character. */
static Buffer saved_with(const Habit *habit, const char *text) {
    Buffer out = {0};
    buffer_add(&out, habit->before);
    for (; *text; text++) {
        if (*text == '\n')
            add_units(&out, habit, habit->line_end, strlen(habit->line_end));
        else
            add_units(&out, habit, text, 1);
    }
    buffer_add(&out, habit->after);
    return out;
}

static const char *const FIXTURES[] = {"golem.sgf", "daedalus.tbs", "frozen/waltz.txt",
                                       "frozen/positions.txt"};
static const char *const GAMES[] = {"boardspace.sgf", "gogui.sgf", "scoresheet.txt"};

static void assert_read_however_saved(const char *text) {
    Buffer expected = {0};
    buffer_add(&expected, reading_of(text));
    assert_starts_with(expected.data, HEAD);
    for (size_t i = 0; i < COUNT(HABITS); i++) {
        Buffer saved = saved_with(&HABITS[i], text);
        assert_string_equal(reading_of_bytes(saved.data, saved.length), expected.data);
        buffer_destroy(&saved);
    }
    buffer_destroy(&expected);
}

static void every_format_is_read_however_saved(void **state) {
    (void)state;
    assert_read_however_saved(ROOT "\nPW[Zo\xeb]\n;W[h5-h6]\n)\n" GAME);
    for (size_t i = 0; i < COUNT(FIXTURES); i++) {
        Buffer text = fixture(FIXTURES[i]);
        assert_read_however_saved(text.data);
        buffer_destroy(&text);
    }
    for (size_t i = 0; i < COUNT(GAMES); i++) {
        Buffer text = fixture(GAMES[i]);
        assert_read_however_saved(text.data);
        buffer_destroy(&text);
    }
}

static void assert_read_however_wrapped(const char *text) {
    Buffer expected = {0};
    buffer_add(&expected, reading_of(text));
    assert_starts_with(expected.data, HEAD);
    /* The first columns tell the format, and must stay together. */
    for (size_t width = 16; width <= 80; width++) {
        Buffer wrapped = {0};
        for (size_t i = 0; text[i]; i++)
            buffer_printf(&wrapped, "%s%c", i && i % width == 0 ? "\r\n" : "", text[i]);
        assert_string_equal(reading_of(wrapped.data), expected.data);
        buffer_destroy(&wrapped);
    }
    buffer_destroy(&expected);
}

static void pasted_games_may_be_wrapped_anywhere(void **state) {
    (void)state;
    assert_read_however_wrapped(GAME);
    Buffer board = fixture("daedalus.tbs");
    for (char *next = board.data; (next = strchr(next, '\n'));)
        *next = ' ';
    assert_read_however_wrapped(board.data);
    buffer_destroy(&board);
    Buffer from_the_web = edited(GAME, " w 1",
                                 "\xc2\xa0w\xc2\xa0"
                                 "1");
    assert_string_equal(reading_of(from_the_web.data), GAME "\n");
    buffer_destroy(&from_the_web);
}

static void utf16_surrogates_are_joined(void **state) {
    (void)state;
    const Habit *utf16 = &HABITS[COUNT(HABITS) - 1];
    Buffer file = saved_with(utf16, ROOT "PW[");
    buffer_append(&file, "\xd8\x3c\xdf\xb2\xd8\x3c\0]\0)", 10);
    assert_contains(reading_of_bytes(file.data, file.length), "PW[🎲\xef\xbf\xbd]");
    buffer_destroy(&file);
}

static void formats_mix_in_one_file(void **state) {
    (void)state;
    Buffer file = {0};
    buffer_add(&file, "Game #1: " GAME GAME "\n");
    for (size_t i = 0; i < COUNT(FIXTURES); i++) {
        Buffer text = fixture(FIXTURES[i]);
        buffer_printf(&file, "Next\n\xef\xbb\xbf%s%s", text.data, text.data);
        buffer_destroy(&text);
    }
    const char *read = reading_of(file.data);
    assert_int_equal(count_of(read, HEAD), 2 + 2 * (3 + 4));
    assert_null(strstr(read, "bad: "));
    buffer_destroy(&file);
}

static void a_damaged_game_costs_only_itself(void **state) {
    (void)state;
    static const char *const DAMAGED[][2] = {
        {ROOT ";W[a1-a2])", "turn 1: W[a1-a2]"},
        {ROOT TURNS, "the next game starts before this one ends"},
        {ROOT ";W[h5-", "the next game starts before this one ends"},
        {"Tzaar]SU[x]" TURNS ")", "part of a game whose start is missing"},
    };
    for (size_t i = 0; i < COUNT(DAMAGED); i++) {
        Buffer file = {0};
        buffer_printf(&file, GAME "\r\n\r\n%s\r\n" GAME "\r\n", DAMAGED[i][0]);
        const char *read = reading_of(file.data);
        assert_starts_with(read, GAME "\nbad: f: game 2 (line 3): ");
        assert_contains(read, DAMAGED[i][1]);
        assert_int_equal(count_of(read, GAME "\n"), 2);
        buffer_destroy(&file);
    }
}

static void a_line_torn_anywhere_is_found(void **state) {
    (void)state;
    static const char FIRST[] = "\xef\xbb\xbf" GAME "\r\n";
    static const char BOTH[] = "\xef\xbb\xbf" GAME "\r\n" ROOT "PW[ü \\] )]" TURNS ")";
    for (size_t length = strlen(FIRST) + 1; length < strlen(BOTH); length++) {
        Record record = {0};
        RecordReader *reader = reader_open_bytes("f", BOTH, length, NULL);
        assert_int_equal(reader_next(reader, &record, NULL), READ_GAME);
        assert_int_equal(reader_next(reader, &record, NULL), READ_TORN);
        assert_int_equal(reader_place(reader).offset, strlen(FIRST));
        assert_int_equal(reader_next(reader, &record, NULL), READ_END);
        reader_close(reader);
        record_destroy(&record);
    }
    assert_starts_with(reading_of(ROOT TURNS "\n"), "torn: ");
    assert_starts_with(reading_of(ROOT "\n" TURNS), "bad: ");
}

static const char *reading_of_repeats(const char *start, const char *part, int count,
                                      const char *end) {
    Buffer file = {0};
    buffer_add(&file, start);
    for (int i = 0; i < count; i++)
        buffer_add(&file, part);
    buffer_add(&file, end);
    const char *read = reading_of(file.data);
    buffer_destroy(&file);
    return read;
}

static void limits_hold_exactly(void **state) {
    (void)state;
    int room = MAX_GAME_BYTES - (int)strlen(ROOT "C[])");
    assert_starts_with(reading_of_repeats(ROOT "C[", "x", room, "])"), HEAD "C[xxx");
    assert_string_equal(reading_of_repeats(ROOT "C[", "x", room + 1, "])" GAME),
                        "bad: f: game 1 (line 1): the game is larger than the limit of 1 MiB\n");
    assert_contains(reading_of_repeats(ROOT, "(", MAX_NESTING - 1, ""), "the file ends");
    assert_contains(reading_of_repeats(ROOT, "(", MAX_NESTING, ""), "deeper than the limit of 200");
    assert_contains(reading_of_repeats("BoardState", "{", MAX_NESTING + 1, ""), "deeper");
    assert_contains(reading_of_repeats("", "x", MAX_GAME_BYTES + 1, GAME), "1 MiB of other text");
}

static void other_files_are_refused(void **state) {
    (void)state;
    assert_string_equal(reading_of(" \n# nothing\n"), "");
    assert_starts_with(reading_of("Dear all,\n"), "bad: f: no game or position in a known format");
    assert_string_equal(reading_of_bytes("\x89PNG\r\n\0\0" GAME, 8 + strlen(GAME)),
                        "bad: f: this is a binary file, not text\n");
    assert_contains(reading_of_bytes("(;C[\0])", 7), "binary");
}

static void games_are_loaded_by_number(void **state) {
    (void)state;
    Path path = scratch_write("games", ROOT ";W[a1-a2])\n" GAME "\n");
    Record record = {0};
    Error error;
    assert_true(record_load(path.text, 2, &record, &error));
    assert_int_equal(record.game.step_count, 2);
    assert_false(record_load(path.text, 1, &record, &error));
    assert_contains(error.text, "games: game 1 (line 1): turn 1");
    assert_false(record_load(path.text, 9, &record, &error));
    assert_contains(error.text, "there is no game 9: the last is game 2");
    assert_false(record_load(scratch_write("empty", "").text, 1, &record, &error));
    assert_contains(error.text, "empty: the file is empty");
    assert_false(record_load(scratch_path("absent").text, 1, &record, &error));
    assert_contains(error.text, "absent: No such file");
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_false(record_load(scratch_path("pipe").text, 1, &record, &error));
    assert_contains(error.text, "pipe: not a regular file");
    record_destroy(&record);
}

static void a_sound_opening_loads(void **state) {
    (void)state;
    static const char *const FAULTY[] = {
        ROOT "RE[B+R]" TURNS ";W[a1-a2])", ROOT TURNS ";AE[a1])",     ROOT TURNS ";W[h3-",
        ROOT TURNS ";W[h3-h1];B[f3-e3])",  "h5-h6 h2-i2,b2-b3 a1-a2",
    };
    for (size_t i = 0; i < COUNT(FAULTY); i++) {
        Path path = scratch_write("faulty", FAULTY[i]);
        Record record = {0};
        assert_true(record_load_opening(path.text, 1, 2, &record, NULL));
        assert_string_equal(turn_text(record.game.steps[1].turn).text, "h2-i2,b2-b3");
        assert_null(record_get(&record, "RE"));
        assert_contains(record.loss.data, "faulty: game 1 (line 1): ");
        assert_false(record_load_opening(path.text, 1, 3, &record, NULL));
        record_destroy(&record);
    }
}

static void turns_after_the_end_are_a_loss(void **state) {
    (void)state;
    Record record = {0};
    assert_true(record_load(scratch_write("early", ROOT ")\n" TURNS ")").text, 1, &record, NULL));
    assert_contains(record.loss.data, "more turns follow");
    record_destroy(&record);
}

static void typeset_positions_are_read_or_named(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"…../……/……./……../……../……../……./……/….. w place\n" FIXED, "SU[...../....../......./"},
        {"\x85../\x85\x85/\x85\x85./\x85\x85../\x85\x85../\x85\x85../\x85\x85./\x85\x85/\x85.. w "
         "place",
         " w place])"},
        {"_____/______/_______/________/________/________/_______/______/_____ w place\n" FIXED,
         "bad: f: line 1: at a1: "},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_is_read_however_saved),
        cmocka_unit_test(pasted_games_may_be_wrapped_anywhere),
        cmocka_unit_test(utf16_surrogates_are_joined),
        cmocka_unit_test(formats_mix_in_one_file),
        cmocka_unit_test(a_damaged_game_costs_only_itself),
        cmocka_unit_test(a_line_torn_anywhere_is_found),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(other_files_are_refused),
        cmocka_unit_test(games_are_loaded_by_number),
        cmocka_unit_test(a_sound_opening_loads),
        cmocka_unit_test(turns_after_the_end_are_a_loss),
        cmocka_unit_test(typeset_positions_are_read_or_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
