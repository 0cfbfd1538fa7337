#include "match/records/sgfout.h"

#include "match/games/starts.h"
#include "match/records/game_record.h"
#include "record/sgf.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

static Settings settings;

static void open_results(Results *results, const Path *path) {
    settings = (Settings){.engines = {{"Zoë ]) \\", .command = "a", .timeout = 1},
                                      {"(;b", .command = "b", .timeout = 1}},
                          .engine_count = 2,
                          .has_seed = true,
                          .plies = 2,
                          .rounds = 1,
                          .shard = 1,
                          .shards = 1,
                          .sgf_path = path->text,
                          .resume = true};
    assert_true(results_init(results, RESULTS_OF_MATCH, &settings, NULL));
}

/* Returns the length of the first line. */
static size_t write_two_games(Buffer *lines) {
    Path path = scratch_path("unused");
    Results results;
    open_results(&results, &path);
    assert_true(results_begin(&results, NULL));
    for (int number = 0; number < GAMES_PER_PAIR; number++) {
        GameResult played = {.id = schedule_game(&settings, number),
                             .result = {WHITE, REASON_ILLEGAL}};
        Game game;
        start_round(&settings, &results.openings, 1, &game);
        Record record = {0};
        const TurnNote notes[2] = {{0}, {true, SECOND, search_info_parse("score 5")}};
        assert_true(game_record_make(&record, &settings, results.config.data, &played, &game, notes,
                                     "played \"x])\"", NULL));
        sgf_write(&record, lines);
        buffer_add_char(lines, '\n');
        record_destroy(&record);
    }
    results_destroy(&results);
    return strcspn(lines->data, "\n") + 1;
}

/* Resumes from the first `cut` bytes and some zeros, as a power cut can leave them. */
static void expect_mended(const Buffer *lines, size_t first, size_t cut, int zeros) {
    Buffer torn = {0};
    buffer_append(&torn, lines->data, cut);
    while (zeros--)
        buffer_add_char(&torn, '\0');
    Path path = scratch_write_bytes("torn.sgf", buffer_text(&torn), torn.length);
    Results results;
    open_results(&results, &path);
    SgfOut sgfout = {0};
    Error error;
    if (!sgfout_open(&sgfout, &results, &error))
        fail_msg("cut at %zu of %zu: %s", cut, torn.length, error.text);
    assert_true(sgfout_close(&sgfout, NULL));

    /* A game that lacks only its newline is whole. */
    size_t kept = cut + 1 >= lines->length ? lines->length : cut + 1 >= first ? first : 0;
    assert_int_equal(results.standings.games, (kept > 0) + (kept > first));
    Buffer mended = file_contents(path.text);
    assert_int_equal(mended.length, kept);
    assert_int_equal(strncmp(buffer_text(&mended), lines->data, kept), 0);
    assert_int_equal(remove(path.text), 0);
    buffer_destroy(&mended);
    buffer_destroy(&torn);
    results_destroy(&results);
}

static void a_file_cut_at_any_byte_keeps_its_whole_games(void **state) {
    (void)state;
    Buffer lines = {0};
    size_t first = write_two_games(&lines);
    for (size_t cut = 0; cut <= lines.length; cut++)
        expect_mended(&lines, first, cut, 0);
    buffer_destroy(&lines);
}

static void zeros_at_the_end_are_torn_too(void **state) {
    (void)state;
    Buffer lines = {0};
    size_t first = write_two_games(&lines);
    const size_t cuts[] = {1, 40, first - 1, first, first + 1, first + 40, lines.length};
    for (size_t index = 0; index < COUNT(cuts); index++) {
        expect_mended(&lines, first, cuts[index], 1);
        expect_mended(&lines, first, cuts[index], 10000);
    }
    buffer_destroy(&lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_at_any_byte_keeps_its_whole_games),
        cmocka_unit_test(zeros_at_the_end_are_torn_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
