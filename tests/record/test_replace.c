/* Which files the commands may replace. */
#include "record/reading.h"
#include "support/outcome.h"

#define SHEET "1. h5-h6\n2. h2-i2, b2-b3\n"
#define OTHER_GAME ROOT ";W[a5-a4])\n"

/* Each reads standard input, and lacks only the name after -o. */
static const char *const WRITERS[][6] = {
    {"convert", "--to", "position", "-"},
    {"convert", "--to", "waltz", "-"},
    {"diagram", "fixed", "--turn", "h5-h6"},
    {"review", "--nodes=20", "--to=html", "-"},
    {"review", "--nodes=20", "--to=json", "-"},
    {"review", "--nodes=20", "--to=text", "-"},
    {"review", "--nodes=20", "--to=text", "--game=all", "-"},
};

static Run write_to(Path path, const char *const *writer) {
    const char *argv[10] = {"tzaar", writer[0], "-o", path.text};
    for (int i = 1; writer[i]; i++)
        argv[3 + i] = writer[i];
    return run_program(argv, GAME);
}

static void games_are_replaced_only_by_games(void **state) {
    (void)state;
    static const char *const FILES[] = {GAME, SHEET, "Title\n" FIXED "\n" FIXED "\n" GAME,
                                        ROOT ";W[a1-a2])", ("{notes}\n" SHEET)};
    for (size_t i = 0; i < COUNT(WRITERS) * COUNT(FILES); i++) {
        const char *old = FILES[i % COUNT(FILES)];
        Path path = scratch_write("games", old);
        assert_run(write_to(path, WRITERS[i / COUNT(FILES)]), 1, "",
                   "would replace them: name another file");
        assert_file(path, old);
    }
}

static void the_same_output_may_be_written_twice(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(WRITERS); i++) {
        Path path = scratch_write("twice", "");
        for (int time = 0; time < 2; time++) {
            Run run = write_to(path, WRITERS[i]);
            assert_string_equal(buffer_text(&run.errors), "");
            assert_int_equal(run.status, 0);
            run_destroy(&run);
        }
    }
}

static void games_are_found_beside_a_review_and_in_a_backup(void **state) {
    (void)state;
    Buffer review = output_of(ARGV("tzaar", "review", "--nodes=20", "-"), GAME);
    Buffer files[3] = {{0}};
    buffer_printf(&files[0], "%s\n%s", GAME, review.data);
    buffer_printf(&files[1], "%s%s\n", review.data, GAME);
    buffer_add(&files[2], "{\"tzaar_backup\":1,\"games\":[]}\n");
    for (size_t i = 0; i < COUNT(files); i++) {
        Path path = scratch_write("notes", files[i].data);
        for (size_t writer = 0; writer < COUNT(WRITERS); writer++)
            assert_run(write_to(path, WRITERS[writer]), 1, "", "would replace them");
        assert_file(path, files[i].data);
        buffer_destroy(&files[i]);
    }
    buffer_destroy(&review);
}

static void openings_are_not_replaced_by_a_picture(void **state) {
    (void)state;
    Path path = scratch_write("openings", FIXED "\n");
    assert_run(run_program(ARGV("tzaar", "diagram", "fixed", "-o", path.text), ""), 1, "",
               "it holds bare positions, and a picture would replace them");
    assert_file(path, FIXED "\n");
}

static void converting_in_place_keeps_all_that_was_read(void **state) {
    (void)state;
    static const char *const FILES[] = {GAME GAME, ROOT "C[White to win])"};
    for (size_t i = 0; i < COUNT(FILES); i++) {
        Path path = scratch_write("in place", FILES[i]);
        assert_run(
            run_program(ARGV("tzaar", "convert", "--to=position", path.text, "-o", path.text), ""),
            1, "", "name another file");
        assert_file(path, FILES[i]);
    }
    Path path = scratch_write("list", FIXED "  \r\n");
    assert_run(
        run_program(ARGV("tzaar", "convert", "--to=position", path.text, "-o", path.text), ""), 0,
        "", NULL);
    assert_file(path, FIXED "\n");
}

/* Loads the file, with `load`'s arguments, runs `commands` and saves it. */
static void expect_printsgf(const char *old, const char *load, const char *commands,
                            const char *reply, const char *new) {
    Path path = scratch_write("saved", old);
    Buffer script = {0};
    buffer_printf(&script, "loadsgf %s %s\n%s\n9 printsgf %s\n", path.text, load, commands,
                  scratch_path("./saved").text);
    Run run = run_program(ARGV("tzaar"), buffer_text(&script));
    assert_contains(buffer_text(&run.output), reply);
    assert_file(path, new);
    run_destroy(&run);
    buffer_destroy(&script);
}

static void printsgf_loses_no_game_and_no_turn(void **state) {
    (void)state;
    static const char *const ROWS[][4] = {
        {GAME GAME, "", "", "several games"},
        {GAME GAME, "", "newgame fixed", "it holds games"},
        {GAME GAME, "", "newgame fixed\nplay w a5-a4", "several games"},
        {GAME, "", "newgame fixed", "bare positions would replace them"},
        {GAME, "2", "", "turns that were not loaded"},
        {GAME, "2", "set_comment x", "turns that were not loaded"},
        {GAME, "1", "play w a5-a4\nplay b a3-a4,pass\nplay w c1-c2,pass", "were not loaded"},
        {GAME, "", "undo", "were undone"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_printsgf(ROWS[i][0], ROWS[i][1], ROWS[i][2], ROWS[i][3], ROWS[i][0]);
}

static void printsgf_saves_an_edited_or_a_new_game(void **state) {
    (void)state;
    expect_printsgf(GAME, "", "delete_turn", "=9", ROOT ";W[h5-h6])\n");
    expect_printsgf(GAME, "2", "back", "=9", GAME "\n");
    expect_printsgf(GAME, "2", "play b h2-i2,b2-b3", "=9", GAME "\n");
    expect_printsgf(OTHER_GAME, "", "play b a3-a4,pass\nset_comment x\nundo", "=9", OTHER_GAME);
    expect_printsgf(GAME, "", "newgame fixed\nplay w a5-a4", "=9", OTHER_GAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_replaced_only_by_games),
        cmocka_unit_test(the_same_output_may_be_written_twice),
        cmocka_unit_test(games_are_found_beside_a_review_and_in_a_backup),
        cmocka_unit_test(openings_are_not_replaced_by_a_picture),
        cmocka_unit_test(converting_in_place_keeps_all_that_was_read),
        cmocka_unit_test(printsgf_loses_no_game_and_no_turn),
        cmocka_unit_test(printsgf_saves_an_edited_or_a_new_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
