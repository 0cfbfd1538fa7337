/* `tzaar puzzles`, as it is run. Each puzzle is checked by the solver, turn by turn. */
#include "record/sgf.h"
#include "review/reviewing.h"
#include "rules/notation.h"
#include "rules/turns.h"
#include "support/outcome.h"

#include <jansson.h>
#include <string.h>

#define PUZZLES(...) ARGV("tzaar", "puzzles", "--nodes", "4000", __VA_ARGS__)

enum { SOLVER_NODES = 200000, EACH_TURN_NODES = 50 };

typedef struct {
    Position start;
    Position winners[3];
    size_t count;
} Winners;

static Position after_text(const Position *position, const json_t *text) {
    Position after = *position;
    Turn turn;
    assert_true(turn_parse(json_string_value(text), &turn, NULL));
    assert_true(turn_play(&after, &turn, NULL));
    return after;
}

static bool is_proved_lost(const Position *position, uint64_t nodes) {
    if (position_is_over(position))
        return position_outcome(position).winner != position->mover;
    return searcher_solve(searcher, position, &(SearchRequest){.nodes = nodes}).verdict ==
           VERDICT_LOSS;
}

static void assert_is_listed_or_no_win(void *context, Turn turn) {
    const Winners *winners = context;
    Position after = position_after(&winners->start, turn);
    for (size_t i = 0; i < winners->count; i++)
        if (position_equal(&after, &winners->winners[i]))
            return;
    assert_false(is_proved_lost(&after, EACH_TURN_NODES));
}

/* The solution is legal, has two to four turns of the solver's, and wins. */
static Position assert_solution_wins(const json_t *puzzle) {
    const json_t *solution = json_object_get(puzzle, "solution");
    Position start;
    assert_true(
        position_parse(json_string_value(json_object_get(puzzle, "position")), &start, NULL));
    assert_between(json_array_size(solution), 3, 7);
    assert_int_equal(json_array_size(solution) % 2, 1);
    assert_int_equal(winning_turn(&start).first, NO_ACTION);
    Position position = start;
    for (size_t i = 0; i < json_array_size(solution); i++)
        position = after_text(&position, json_array_get(solution, i));
    assert_true(position_is_over(&position));
    assert_int_equal(position_outcome(&position).winner, start.mover);
    return start;
}

static void assert_only_its_turns_win(const json_t *puzzle) {
    Position start = assert_solution_wins(puzzle);
    const json_t *alternatives = json_object_get(puzzle, "alternatives");
    Winners winners = {
        start, {after_text(&start, json_array_get(json_object_get(puzzle, "solution"), 0))}, 1};
    assert_between(json_array_size(alternatives), 0, 2);
    for (size_t i = 0; i < json_array_size(alternatives); i++)
        winners.winners[winners.count++] = after_text(&start, json_array_get(alternatives, i));
    for (size_t i = 0; i < winners.count; i++)
        assert_true(is_proved_lost(&winners.winners[i], SOLVER_NODES));
    visit_legal_turns(&start, assert_is_listed_or_no_win, &winners);
}

static json_t *parse_lines(const char *text) {
    json_t *puzzles = json_array();
    for (; *text; text += strcspn(text, "\n") + 1)
        assert_int_equal(
            json_array_append_new(puzzles, json_loadb(text, strcspn(text, "\n"), 0, NULL)), 0);
    return puzzles;
}

static json_int_t number_at(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

/* A puzzle is the same when its position is given alone. */
static void games_give_proved_puzzles(void **state) {
    (void)state;
    Buffer games = {0};
    for (uint64_t game = 1; game <= 12; game++) {
        play_game(START_RANDOM, game, 5, 5);
        assert_true(sgf_write_checked(&record, &games, NULL));
        buffer_add_char(&games, '\n');
    }
    Path path = scratch_write("games.sgf", games.data);
    Buffer found = output_of(PUZZLES(path.text), "");
    json_t *puzzles = parse_lines(found.data);
    assert_true(json_array_size(puzzles) >= 2);
    for (size_t i = 0; i < json_array_size(puzzles); i++) {
        json_t *puzzle = json_array_get(puzzles, i);
        const json_t *source = json_object_get(puzzle, "source");
        const char *position = json_string_value(json_object_get(puzzle, "position"));
        assert_only_its_turns_win(puzzle);
        play_game(START_RANDOM, (uint64_t)number_at(source, "game"), 5, 5);
        Position there;
        position_restore(&there, &record.game.steps[number_at(source, "turn") - 1].before);
        assert_string_equal(position_text(&there).text, position);

        Buffer alone = output_of(PUZZLES("-"), position);
        assert_true(strstr(alone.data, ",\"source\"") != NULL);
        *strstr(alone.data, ",\"source\"") = '\0';
        assert_contains(found.data, alone.data);
        buffer_destroy(&alone);
    }
    json_decref(puzzles);
    buffer_destroy(&found);
    buffer_destroy(&games);
}

/* The solver has time for only some of them. */
static void the_boards_puzzles_are_sound(void **state) {
    (void)state;
    Buffer text = file_contents(source_path("src/js/board/puzzles.jsonl").text);
    json_t *puzzles = parse_lines(text.data);
    assert_int_equal(json_array_size(puzzles), 500);
    for (size_t i = 0; i < json_array_size(puzzles); i++) {
        const json_t *puzzle = json_array_get(puzzles, i);
        assert_solution_wins(puzzle);
        assert_between(number_at(puzzle, "rating"), MIN_RATING, MAX_RATING + 200);
        if (i % 25 == 0)
            assert_only_its_turns_win(puzzle);
    }
    json_decref(puzzles);
    buffer_destroy(&text);
}

static void a_win_at_once_is_no_puzzle(void **state) {
    (void)state;
    static const char WON[] =
        ".z.../.Tt.../......./......../......../......../......./..r..t/R.Z.. w 1";
    assert_run(run_program(PUZZLES("-"), WON), 0, "", "no puzzle was found");
}

static void bad_input_is_named_and_skipped(void **state) {
    (void)state;
    Run run = run_program(PUZZLES("no\x1bne", "-"), "h5-h6\n");
    assert_contains(run.errors.data, "no ne: No such file");
    assert_run(run, 1, "", "games searched: 1, skipped: 1");
    assert_run(run_program(PUZZLES("-"), "a1-a2\n"), 1, "", "turn 1: ");
    assert_run(run_program(PUZZLES("-"), ""), 1, "", "skipped: 1");
    assert_run(run_program(ARGV("tzaar", "puzzles"), ""), 2, "", "name a file");
    assert_run(run_program(ARGV("tzaar", "puzzles", "--nodes", "5", "-"), ""), 2, "", "--nodes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_give_proved_puzzles),
        cmocka_unit_test(the_boards_puzzles_are_sound),
        cmocka_unit_test(a_win_at_once_is_no_puzzle),
        cmocka_unit_test(bad_input_is_named_and_skipped),
    };
    return cmocka_run_group_tests(tests, reviewing_set_up, reviewing_tear_down);
}
