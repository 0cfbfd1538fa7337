/* The review itself, without the program. */
#include "review/marks.h"
#include "review/placing.h"
#include "review/report.h"
#include "review/reviewing.h"
#include "rules/notation.h"
#include "search/levels.h"
#include "support/check.h"

#include <string.h>

#define OWN_STRENGTH ((StrengthChoice){0})
#define AT(strength) ((StrengthChoice){.given = true, .rating = (strength)})
#define BEST AT(BEST_PLAY)

/* A random start, a half-played turn, placing, and a forfeit. */
static void chances_add_up_in_every_kind_of_game(void **state) {
    (void)state;
    static const int TURN_COUNTS[] = {23, 5, 82, 3};
    int marked = 0;
    for (size_t i = 0; i < 2 * COUNT(TURN_COUNTS); i++) {
        load("tests/record/frozen/games.sgf", i / 2 + 1);
        review_with(100, i % 2 ? BEST : OWN_STRENGTH);
        assert_int_equal(review.count, TURN_COUNTS[i / 2]);
        marked += marks_of(WHITE) + marks_of(BLACK);
    }
    assert_true(marked > 0);
}

static void a_weak_loser_is_shown_a_mistake_from_every_start(void **state) {
    (void)state;
    static const Start STARTS_TRIED[] = {START_FIXED, START_RANDOM, START_TOURNAMENT};
    for (int game = 0; game < 12; game++) {
        Colour loser = game % 2 ? BLACK : WHITE;
        int weak = game < 6 ? RANDOM_PLAYER : 1;
        play_game(STARTS_TRIED[game / 2 % 3], (uint64_t)game + 1, loser == WHITE ? weak : 6,
                  loser == BLACK ? weak : 6);
        review_with(100, OWN_STRENGTH);
        assert_int_equal(position_outcome(&record.game.position).winner, opponent(loser));
        assert_true(marks_of(loser) > 0);
        assert_true(side_accuracy(&review, loser) < side_accuracy(&review, opponent(loser)));
        assert_true(review.strength.sides[loser].rating <
                    review.strength.sides[opponent(loser)].rating);
        const ReviewedTurn *costliest = &review.turns[side_costliest(&review, loser)];
        assert_int_equal(costliest->position.mover, loser);
        for (const ReviewedTurn *turn = review.turns; turn < review.turns + review.count; turn++)
            assert_true(turn->position.mover != loser || turn->stage == STAGE_PLACING ||
                        turn->points <= costliest->points);
    }
}

static void assert_strength(const char *white, const char *black, StrengthChoice choice, int rating,
                            const char *text) {
    record_set(&record, "PW", white);
    record_set(&record, "PB", black);
    review_with(10, choice);
    Buffer words = {0};
    strength_describe(&review.strength, &words);
    assert_int_equal(review.strength.rating, rating);
    assert_contains(words.data, text);
    buffer_destroy(&words);
}

static void the_strength_is_known_from_names_or_chosen(void **state) {
    (void)state;
    load("tests/record/frozen/games.sgf", 2);
    assert_strength("tzaar level 3", "Level=3", OWN_STRENGTH, level_rating(3), "(level 3): White");
    assert_strength("tzaar rating 1000", "rating 1400", OWN_STRENGTH, 1200, "Black is rated 1400.");
    assert_strength("level 10", "tzaar level 10", OWN_STRENGTH, BEST_PLAY, "of best play");
    assert_strength("level 1", "level 1", AT(2000), 2000, "rated 2000");
    assert_strength("level 1", "level 1", BEST, BEST_PLAY, "by both sides.");
    assert_strength("Operating 1000", "level 99", BEST, BEST_PLAY, "best play");
    assert_int_equal(review.strength.sides[WHITE].source, RATED_BY_TURNS);
    assert_int_equal(review.strength.sides[BLACK].source, RATED_BY_TURNS);
}

static void a_match_tells_the_rating_that_an_engine_played_at(void **state) {
    (void)state;
    play_game(START_RANDOM, 1, 1, 1);
    node_set(node_next(node_next(record.root)), "SI", "score 12 nodes 4 rating 1234");
    assert_strength("rating 1234", "level 1", OWN_STRENGTH, 1234, "Black is rated 1234.");
    assert_int_equal(review.strength.sides[WHITE].source, RATED_BY_NAME);
    assert_int_equal(review.strength.sides[BLACK].source, RATED_BY_ENGINE);
}

static void a_beginner_has_a_chance_where_best_play_has_little(void **state) {
    (void)state;
    play_game(START_FIXED, 1, 1, 1);
    review_with(100, AT(level_rating(1)));
    int practical = review.turns[0].before.percent;
    review_with(100, BEST);
    assert_between(practical, 35, 60);
    assert_true(review.turns[0].before.percent < practical);
}

/* Of the review's proofs, those that the same search cannot find from the position alone. */
static int proofs_by_hindsight(uint64_t nodes) {
    int count = 0;
    for (int i = 0; i < review.count; i++) {
        Position position = review_position(&review, i);
        searcher_forget(searcher);
        Assessor assessor = {.searcher = searcher, .nodes = nodes};
        count += review.turns[i].before.proof != VERDICT_UNKNOWN &&
                 assessor_assess(&assessor, &position).worth.proof == VERDICT_UNKNOWN;
    }
    return count;
}

/* With so few nodes a proof is often within reach on one side of a turn, and not on the other. */
static void the_end_proves_what_came_before(void **state) {
    (void)state;
    load("tests/review/close_game.sgf", 1);
    int proofs = 0;
    for (uint64_t nodes = 1; nodes < 300; nodes *= 3) {
        review_with(nodes, BEST);
        proofs += proofs_by_hindsight(nodes);
    }
    assert_true(proofs > 0);
}

/* A short review often proves a loss only some turns after the game was lost. */
static void a_long_loss_is_not_charged_to_a_turn_that_was_lost_already(void **state) {
    (void)state;
    int lost_unproved = 0;
    int charged = 0;
    for (uint64_t game = 1; game <= 12; game++) {
        play_game(START_RANDOM, game, 5, 5);
        review_with(50, AT(level_rating(5)));
        for (int i = 0; i < review.count; i++) {
            const ReviewedTurn *turn = &review.turns[i];
            Position before = review_position(&review, i);
            if (turn->before.proof != VERDICT_UNKNOWN || turn->after.proof != VERDICT_LOSS ||
                searcher_solve(searcher, &before, &(SearchRequest){.nodes = 20000}).verdict !=
                    VERDICT_LOSS)
                continue;
            lost_unproved++;
            charged += turn->mark != MARK_NONE && turn->why.answer.count > 2 * SHORT_WIN;
        }
    }
    assert_true(3 * charged < lost_unproved);
}

/* The players search as the review's check does, so only hindsight could find fault with them. */
static void a_turn_that_the_review_would_play_is_not_marked(void **state) {
    (void)state;
    enum { NODES = 100 };
    Assessor player = {.searcher = searcher, .nodes = (uint64_t)FORESIGHT_LINES * NODES};
    int unconfirmed = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        static Game game;
        Position start;
        position_start(&start, START_RANDOM, seed);
        for (game_init(&game, &start); !position_is_over(&game.position);) {
            Assessment lines[FORESIGHT_LINES];
            searcher_forget(searcher);
            assessor_search(&player, &game.position, FORESIGHT_LINES, lines);
            assert_true(game_play(&game, lines[0].best, NULL));
        }
        assert_true(record_init(&record, &game, NULL));
        review_with(NODES, BEST);
        for (const ReviewedTurn *turn = review.turns; turn < review.turns + review.count; turn++) {
            assert_true(turn->mark == MARK_NONE || turn->after.proof != VERDICT_UNKNOWN);
            unconfirmed += turn->mark == MARK_NONE && turn->points >= BLUNDER_POINTS;
        }
    }
    assert_true(unconfirmed > 0);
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
        review_with(30, BEST);
        assert_int_equal(review.turns[last].best.second, NO_ACTION);
    }
}

static void assert_placing_is_told(Colour colour) {
    const Placing *placing = &review.placing[colour];
    int points = 0;
    for (int i = (int)colour; i < POINTS; i += COLOURS) {
        assert_int_equal(review.turns[i].mark, MARK_NONE);
        points += review.turns[i].points;
    }
    assert_int_equal(placing->points, points);
    assert_int_equal(placing->costliest_count, 3);
    for (int i = 0; i < placing->costliest_count; i++) {
        const ReviewedTurn *turn = &review.turns[placing->costliest[i]];
        Sentence reason = placement_reason(&review, placing->costliest[i]);
        char *better = strstr(reason.text, "; better was ");
        assert_int_equal(turn->position.mover, colour);
        assert_int_not_equal(turn->best.first, turn->played.first);
        assert_contains(better, point_text(action_to(turn->best.first)).text);
        assert_contains(better, type_name(action_placed_type(turn->best.first)));
        *better = '\0';
        assert_contains(reason.text, point_text(action_to(turn->played.first)).text);
        assert_contains(reason.text, type_name(action_placed_type(turn->played.first)));
    }
}

static void placing_is_judged_as_a_whole(void **state) {
    (void)state;
    for (Colour careless = WHITE; careless < COLOURS; careless++) {
        play_game(START_TOURNAMENT, 1, careless == WHITE ? RANDOM_PLAYER : 7,
                  careless == BLACK ? RANDOM_PLAYER : 7);
        review_with(100, AT(level_rating(7)));
        assert_placing_is_told(careless);
        assert_int_not_equal(review.placing[careless].mark, MARK_NONE);
        assert_true(review.placing[careless].points > 2 * review.placing[!careless].points);
        Summary summary = summary_of_side(&review, careless);
        assert_int_equal(summary.kinds[KIND_PLACEMENT].points, review.placing[careless].points);
        summary_destroy(&summary);
    }
}

static Buffer json_of_review(void) {
    Buffer json = {0};
    review_write_json(&review, &json);
    return json;
}

static void a_node_limit_repeats_whatever_came_before(void **state) {
    (void)state;
    load("tests/review/close_game.sgf", 1);
    review_with(100, OWN_STRENGTH);
    Buffer first = json_of_review();
    review_with(200, OWN_STRENGTH);
    review_with(100, OWN_STRENGTH);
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
        cmocka_unit_test(chances_add_up_in_every_kind_of_game),
        cmocka_unit_test(a_weak_loser_is_shown_a_mistake_from_every_start),
        cmocka_unit_test(the_strength_is_known_from_names_or_chosen),
        cmocka_unit_test(a_match_tells_the_rating_that_an_engine_played_at),
        cmocka_unit_test(a_beginner_has_a_chance_where_best_play_has_little),
        cmocka_unit_test(the_end_proves_what_came_before),
        cmocka_unit_test(a_long_loss_is_not_charged_to_a_turn_that_was_lost_already),
        cmocka_unit_test(a_turn_that_the_review_would_play_is_not_marked),
        cmocka_unit_test(a_half_turn_is_compared_with_half_a_turn),
        cmocka_unit_test(placing_is_judged_as_a_whole),
        cmocka_unit_test(a_node_limit_repeats_whatever_came_before),
        cmocka_unit_test(a_stop_keeps_the_turns_that_are_done),
    };
    return cmocka_run_group_tests(tests, reviewing_set_up, reviewing_tear_down);
}
