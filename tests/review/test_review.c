/* The review itself, without the program. Nothing here depends on what the network thinks. */
#include "record/reader.h"
#include "review/report.h"
#include "review/sentences.h"
#include "rules/notation.h"
#include "rules/start.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

/* With so few stacks the solver always ends at once. */
enum { EASILY_SOLVED = 16 };

static Searcher *searcher;
static Record record;
static Review review;

static int set_up(void **state) {
    (void)state;
    searcher = searcher_create(1, 1, NULL);
    return !searcher;
}

static int tear_down(void **state) {
    (void)state;
    searcher_destroy(searcher);
    record_destroy(&record);
    return 0;
}

static void load(const char *name, uint64_t game) {
    assert_true(record_load(source_path(name).text, game, &record, NULL));
}

static void review_with(uint64_t nodes) {
    review_game(&(Reviewer){.searcher = searcher, .nodes = nodes}, &record, &review);
}

static Position after_turns(Position position, const Turn *turns, int count) {
    for (int i = 0; i < count; i++) {
        Turn turn = turns[i];
        assert_true(turn_play(&position, &turn, NULL));
    }
    return position;
}

static void assert_worth_is_sound(const Position *position, Worth worth) {
    assert_int_equal(worth.percent == 100, worth.proof == VERDICT_WIN);
    assert_int_equal(worth.percent == 0, worth.proof == VERDICT_LOSS);
    if (worth.proof != VERDICT_UNKNOWN && !position_is_over(position) &&
        set_size(position_occupied(position)) <= EASILY_SOLVED)
        assert_int_equal(searcher_solve(searcher, position, &(SearchRequest){0}).verdict,
                         worth.proof);
}

/* A line ends the game only where that result is proved. */
static void assert_line_fits(Position end, Colour mover, Worth worth) {
    Outcome outcome = position_outcome(&end);
    if (outcome.ending != END_NONE)
        assert_int_equal(worth.proof, outcome.winner == mover ? VERDICT_WIN : VERDICT_LOSS);
}

static void assert_is_explained(const ReviewedTurn *turn, Position before, Position after) {
    const Explanation *why = &turn->why;
    assert_lines_show_reason(&before, turn->played, why);
    assert_true(why->better.count > 0);
    assert_memory_equal(&why->better.turns[0], &turn->best, sizeof(Turn));
    assert_int_equal(why->answer.count == 0, position_is_over(&after));
    assert_line_fits(after_turns(before, why->better.turns, why->better.count), before.mover,
                     turn->before);
    assert_line_fits(after_turns(after, why->answer.turns, why->answer.count), before.mover,
                     turn->after);
}

/* Returns how many turns are marked. */
static int assert_coherent(void) {
    int marked = 0;
    for (int i = review.first; i < review.count; i++) {
        const ReviewedTurn *turn = &review.turns[i];
        Position before = review_position(&review, i);
        Position after = review_position(&review, i + 1);
        Position best = after_turns(before, &turn->best, 1);
        Worth next = i + 1 < review.count ? turn[1].before : review.last.worth;
        assert_int_equal(turn->after.percent,
                         before.mover == after.mover ? next.percent : 100 - next.percent);
        assert_worth_is_sound(&before, turn->before);
        assert_true(points_lost(turn) >= 0);
        bool bettered = !position_equal(&best, &after);
        assert_true(bettered || points_lost(turn) <= 1 || turn->before.proof == VERDICT_WIN);
        assert_int_equal(turn->mark, bettered ? mark_for(turn->before, turn->after) : MARK_NONE);
        assert_int_equal(turn->mark == MARK_NONE, turn->why.kind == KIND_NONE);
        if (turn->mark != MARK_NONE)
            assert_is_explained(turn, before, after);
        marked += turn->mark != MARK_NONE;
    }
    return marked;
}

static void marks_follow_what_was_lost(void **state) {
    (void)state;
    const Worth fair = {.percent = 60};
    assert_int_equal(mark_for(fair, worth_estimated(51)), MARK_NONE);
    assert_int_equal(mark_for(fair, worth_estimated(50)), MARK_INACCURACY);
    assert_int_equal(mark_for(fair, worth_estimated(40)), MARK_MISTAKE);
    assert_int_equal(mark_for(fair, worth_estimated(30)), MARK_BLUNDER);
    assert_int_equal(mark_for(fair, LOST), MARK_BLUNDER);
    assert_int_equal(mark_for(WON, worth_estimated(99)), MARK_MISSED_WIN);
    assert_int_equal(mark_for(WON, LOST), MARK_THROWN_WIN);
    assert_int_equal(mark_for(WON, WON), MARK_NONE);
    assert_int_equal(mark_for(LOST, LOST), MARK_NONE);
}

/* A random start, a half-played turn, placing, and a forfeit. */
static void chances_add_up_in_every_kind_of_game(void **state) {
    (void)state;
    static const int TURN_COUNTS[] = {23, 5, 82, 3};
    int marked = 0;
    for (size_t i = 0; i < COUNT(TURN_COUNTS); i++) {
        load("tests/record/frozen/games.sgf", i + 1);
        review_with(300);
        assert_int_equal(review.count, TURN_COUNTS[i]);
        marked += assert_coherent();
    }
    assert_true(marked > 0);
}

/* Of the review's proofs, those that the same search cannot find from the position alone. */
static int proofs_by_hindsight(uint64_t nodes) {
    int count = 0;
    for (int i = 0; i < review.count; i++) {
        Position position = review_position(&review, i);
        searcher_forget(searcher);
        Probe probe = {.searcher = searcher, .nodes = nodes};
        count += review.turns[i].before.proof != VERDICT_UNKNOWN &&
                 probe_assess(&probe, &position).worth.proof == VERDICT_UNKNOWN;
    }
    return count;
}

/* With so few nodes a proof is often within reach on one side of a turn, and not on the other. */
static void the_end_proves_what_came_before(void **state) {
    (void)state;
    load("tests/review/close_game.sgf", 1);
    int proofs = 0;
    for (uint64_t nodes = 1; nodes < 1000; nodes *= 3) {
        review_with(nodes);
        assert_coherent();
        proofs += proofs_by_hindsight(nodes);
    }
    assert_true(proofs > 0);
}

static void a_half_turn_is_compared_with_half_a_turn(void **state) {
    (void)state;
    load("tests/record/frozen/games.sgf", 1);
    Game whole = record.game;
    for (int last = 12; last < whole.step_count - 1; last++) {
        Game game = whole;
        while (game.step_count > last)
            game_undo(&game);
        assert_true(game_play(&game, (Turn){whole.steps[last].turn.first, NO_ACTION}, NULL));
        assert_true(record_init(&record, &game, NULL));
        review_with(30);
        assert_coherent();
        assert_int_equal(review.turns[last].best.second, NO_ACTION);
    }
}

static Continuation random_line(Position position, int length, Random *random) {
    Continuation line = {0};
    for (; line.count < length && !position_is_over(&position); line.count++) {
        line.turns[line.count] = turn_random(&position, random);
        position = after_turns(position, &line.turns[line.count], 1);
    }
    return line;
}

static bool is_won_by(Colour colour, Position start, const Continuation *line) {
    Position end = after_turns(start, line->turns, line->count);
    return position_is_over(&end) && position_outcome(&end).winner == colour;
}

static void every_sentence_is_true_of_its_lines(void **state) {
    (void)state;
    bool forms[SENTENCE_FORMS] = {0};
    bool kinds[KINDS] = {[KIND_NONE] = true};
    Random random = {1};
    for (uint64_t game = 0; game < 200; game++) {
        Position position;
        position_start(&position, game ? START_RANDOM : START_TOURNAMENT, game);
        while (!position_is_over(&position)) {
            Turn played = turn_random(&position, &random);
            Position after = after_turns(position, &played, 1);
            int length = 1 + random_below(&random, 5);
            Explanation why = {.answer = random_line(after, length - 1, &random),
                               .better = random_line(position, length, &random)};
            if (!is_won_by(position.mover, after, &why.answer) &&
                !is_won_by(opponent(position.mover), position, &why.better)) {
                explain(&position, played, &why);
                forms[assert_lines_show_reason(&position, played, &why)] = true;
                kinds[why.kind] = true;
            }
            position = after;
        }
    }
    assert_null(memchr(forms, false, sizeof forms));
    assert_null(memchr(kinds, false, sizeof kinds));
}

static Buffer json_of_review(void) {
    Buffer json = {0};
    review_write_json(&review, &json);
    return json;
}

static void a_node_limit_repeats_whatever_came_before(void **state) {
    (void)state;
    load("tests/review/close_game.sgf", 1);
    review_with(200);
    Buffer first = json_of_review();
    review_with(500);
    review_with(200);
    Buffer second = json_of_review();
    assert_string_equal(first.data, second.data);
    assert_contains(first.data, "\"complete\":true");
    buffer_destroy(&first);
    buffer_destroy(&second);
}

typedef struct {
    atomic_bool stop;
    int calls;
    int polls;
} Watcher;

static void stop_after_five(void *context, int done, int total) {
    Watcher *watcher = context;
    assert_int_equal(done, watcher->calls++);
    assert_int_equal(total, 27);
    atomic_store(&watcher->stop, done == 5);
}

static void count_poll(void *context) {
    ((Watcher *)context)->polls++;
}

static void a_stop_keeps_the_turns_that_are_done(void **state) {
    (void)state;
    load("tests/review/close_game.sgf", 1);
    Watcher watcher = {0};
    Reviewer reviewer = {.searcher = searcher,
                         .nodes = 100,
                         .stop = &watcher.stop,
                         .on_progress = stop_after_five,
                         .poll = count_poll,
                         .context = &watcher};
    review_game(&reviewer, &record, &review);
    assert_int_equal(review.first, 22);
    assert_true(watcher.polls > 0);
    assert_coherent();
    Buffer json = json_of_review();
    assert_contains(json.data, "\"turns\":[{\"number\":23,");
    assert_contains(json.data, "\"complete\":false");
    buffer_destroy(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_follow_what_was_lost),
        cmocka_unit_test(chances_add_up_in_every_kind_of_game),
        cmocka_unit_test(the_end_proves_what_came_before),
        cmocka_unit_test(a_half_turn_is_compared_with_half_a_turn),
        cmocka_unit_test(every_sentence_is_true_of_its_lines),
        cmocka_unit_test(a_node_limit_repeats_whatever_came_before),
        cmocka_unit_test(a_stop_keeps_the_turns_that_are_done),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
