#include "rules/start.h"
#include "search/levels.h"
#include "search/searching.h"

#include <math.h>

static const Evaluation built_in = {0};

static void both_chances_rise_with_the_score(void **state) {
    (void)state;
    static const int scores[] = {
        5 - SCORE_WIN,      20 - SCORE_WIN, -SCORE_ESTIMATE_MAX, -600, -101, -100, 0, 100, 101, 600,
        SCORE_ESTIMATE_MAX, SCORE_WIN - 20, SCORE_WIN - 3};
    Random random = {1};
    for (int stacks = POINTS; stacks > 20; stacks -= 3) {
        Position position = position_after_random_play(&random, stacks);
        for (size_t i = 1; i < sizeof scores / sizeof *scores; i++) {
            for (int rating = MIN_RATING; rating <= MAX_RATING; rating += 200)
                assert_true(practical_chance(built_in, &position, scores[i - 1], rating) <
                            practical_chance(built_in, &position, scores[i], rating));
            for (uint64_t nodes = 1; nodes < UINT64_MAX / 100; nodes *= 100)
                assert_true(best_play_chance(built_in, &position, scores[i - 1], nodes) <=
                            best_play_chance(built_in, &position, scores[i], nodes));
        }
    }
}

static void under_best_play_only_a_proof_is_certain(void **state) {
    (void)state;
    Position position;
    position_start(&position, START_BALANCED, 0);
    assert_true(best_play_chance(built_in, &position, -SCORE_ESTIMATE_MAX, 20000) > 0.001);
    assert_true(best_play_chance(built_in, &position, SCORE_ESTIMATE_MAX, 20000) < 0.999);
    assert_true(best_play_chance(built_in, &position, SCORE_WIN - 9, 20000) == 1);
    assert_true(best_play_chance(built_in, &position, 9 - SCORE_WIN, 20000) == 0);
}

static void in_practice_only_a_win_in_one_turn_is_certain(void **state) {
    (void)state;
    Position position = position_with("Za1 Ta2 Ra3 zi1 ri2 ti3", "w 1");
    int rating = level_rating(2);
    assert_true(practical_chance(built_in, &position, SCORE_WIN - 2, rating) == 1);
    assert_true(practical_chance(built_in, &position, 4 - SCORE_WIN, rating) == 0);
    assert_between(100 * practical_chance(built_in, &position, SCORE_WIN - 10, rating), 50, 95);
    assert_between(100 * practical_chance(built_in, &position, 8 - SCORE_WIN, rating), 5, 50);
}

static void a_lead_is_safer_with_more_strength(void **state) {
    (void)state;
    Random random = {2};
    Position position = position_after_random_play(&random, 35);
    for (int level = 3; level < MAX_LEVEL; level++)
        assert_true(practical_chance(built_in, &position, 150, level_rating(level - 2)) <
                    practical_chance(built_in, &position, 150, level_rating(level)));
    assert_true(best_play_chance(built_in, &position, 150, 200) <
                best_play_chance(built_in, &position, 150, 20000));
}

static void while_placing_both_sides_agree(void **state) {
    (void)state;
    Position whites;
    position_start(&whites, START_TOURNAMENT, 0);
    Position blacks = whites;
    action_play(&blacks, action_place(TOTT, 0));
    assert_float_equal(practical_chance(built_in, &whites, -70, LEVEL_4_RATING),
                       (1 - practical_chance(built_in, &blacks, 70, LEVEL_4_RATING)), 1e-6);
}

/* Fails if a change to the network, the search or the levels needs scripts/calibrate. */
static void the_practical_chance_foretells_playouts(void **state) {
    enum { POSITIONS = 30, PLAYOUTS = 40 };
    SearchRequest player = {.rating = LEVEL_4_RATING};
    SearchRequest judge = {.nodes = 500, .practical_rating = LEVEL_4_RATING};
    Random random = {3};
    double practical_error = 0;
    double winrate_error = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Position start = position_after_random_play(&random, 30 + i);
        int wins = 0;
        for (player.seed = 0; player.seed < PLAYOUTS; player.seed++) {
            Position position = start;
            while (!position_is_over(&position)) {
                Turn turn = think(*state, &position, player)->lines[0].turns[0];
                turn_play(&position, &turn, NULL);
            }
            wins += position_outcome(&position).winner == start.mover;
        }
        const Line *line = think(*state, &start, judge)->lines;
        practical_error += fabs(line->practical - wins / (double)PLAYOUTS) / (double)POSITIONS;
        winrate_error += fabs(line->winrate - wins / (double)PLAYOUTS) / (double)POSITIONS;
    }
    assert_true(practical_error < 0.11); /* 0.05 of it is the noise of so few playouts */
    assert_true(practical_error < winrate_error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_chances_rise_with_the_score),
        cmocka_unit_test(under_best_play_only_a_proof_is_certain),
        cmocka_unit_test(in_practice_only_a_win_in_one_turn_is_certain),
        cmocka_unit_test(a_lead_is_safer_with_more_strength),
        cmocka_unit_test(while_placing_both_sides_agree),
        cmocka_unit_test(the_practical_chance_foretells_playouts),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
