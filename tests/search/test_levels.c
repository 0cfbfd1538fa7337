#include "rules/start.h"
#include "search/levels.h"
#include "search/searching.h"

#include <string.h>

static SearchRequest at_level(int level, uint64_t seed) {
    SearchRequest request = request_for(0);
    request.rating = level_rating(level);
    request.seed = seed;
    return request;
}

static void a_level_needs_no_limit_and_ignores_spare_time(void **state) {
    for (Start start = START_RANDOM; start < STARTS; start++) {
        Position position;
        position_start(&position, start, 1);
        for (int level = 1; level <= 7; level++) {
            SearchRequest request = at_level(level, 1);
            SearchReport unlimited = *think(*state, &position, request);
            request.budget = (Budget){.aim = 1, .most = 1000 * SECOND};
            const SearchReport *timed = think(*state, &position, request);
            assert_int_equal(timed->nodes, unlimited.nodes);
            assert_memory_equal(timed->lines[0].turns, unlimited.lines[0].turns, sizeof(Turn));
        }
    }
}

static void the_clock_still_ends_a_level(void **state) {
    Position position;
    position_start(&position, START_FIXED, 0);
    SearchRequest request = at_level(MAX_LEVEL - 1, 0);
    request.budget = budget_fixed(1);
    assert_true(think(*state, &position, request)->nodes < 100);
}

static void the_seed_varies_the_turns(void **state) {
    for (int level = 1; level < MAX_LEVEL; level++) {
        Random random = {1};
        int differences = 0;
        for (int i = 0; i < 12; i++) {
            Position position = position_after_random_play(&random, 57);
            Turn one = think(*state, &position, at_level(level, 1))->lines[0].turns[0];
            Turn other = think(*state, &position, at_level(level, 2))->lines[0].turns[0];
            differences += memcmp(&one, &other, sizeof one) != 0;
        }
        assert_true(differences > 0);
    }
}

static void no_level_covers_its_own_last_stack(void **state) {
    Position position = position_with("Za1 Ta2 Ra3 zi1 ri2 ti3", "w 2");
    for (uint64_t seed = 0; seed < 50; seed++)
        assert_int_equal(think(*state, &position, at_level(1, seed))->lines[0].turns[0].first,
                         PASS);
}

static void higher_levels_win_more(void **state) {
    assert_true(wins_of(*state, at_level(3, 0), at_level(1, 0), 15) > 20);
    assert_true(wins_of(*state, at_level(5, 0), at_level(3, 0), 15) > 20);
    assert_true(wins_of(*state, at_level(7, 0), at_level(5, 0), 8) > 11);
}

/* The error bar of 400 games is 5 points. */
static void a_hundred_points_win_two_games_in_three(void **state) {
    for (int rating = MIN_RATING; rating < LEVEL_4_RATING; rating += 450) {
        SearchRequest stronger = {.rating = rating + 100};
        assert_between(wins_of(*state, stronger, (SearchRequest){.rating = rating}, 200), 4 * 55,
                       4 * 73);
    }
}

static void a_level_that_may_resign_sees_a_loss_and_plays_no_better(void **state) {
    Random random = {2};
    for (int losses = 0; losses < 10;) {
        Position position = position_strewn(&random, 14);
        if (position_is_over(&position))
            continue;
        Verdict verdict = searcher_solve(*state, &position, &(SearchRequest){0}).verdict;
        bool lost = score_is_loss(think(*state, &position, request_for(2000))->lines[0].score);
        losses += lost;
        for (int level = 1; level <= 5; level += 2) {
            SearchRequest request = at_level(level, 0);
            Line plain = think(*state, &position, request)->lines[0];
            assert_true(!score_is_loss(plain.score) || verdict == VERDICT_LOSS);
            request.resigns = true;
            const Line *line = think(*state, &position, request)->lines;
            assert_true(score_is_loss(line->score) ? verdict == VERDICT_LOSS : !lost);
            if (verdict == VERDICT_WIN)
                assert_memory_equal(line->turns, plain.turns, sizeof(Turn));
        }
    }
}

static void threads_do_not_change_a_level(void **state) {
    Searcher *several = searcher_create(3, 1, NULL);
    Position position;
    position_start(&position, START_BALANCED, 1);
    Line alone = think(*state, &position, at_level(8, 0))->lines[0];
    const Line *line = think(several, &position, at_level(8, 0))->lines;
    assert_int_equal(line->score, alone.score);
    assert_memory_equal(line->turns, alone.turns, sizeof(Turn));
    searcher_destroy(several);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_needs_no_limit_and_ignores_spare_time),
        cmocka_unit_test(the_clock_still_ends_a_level),
        cmocka_unit_test(the_seed_varies_the_turns),
        cmocka_unit_test(no_level_covers_its_own_last_stack),
        cmocka_unit_test(higher_levels_win_more),
        cmocka_unit_test(a_hundred_points_win_two_games_in_three),
        cmocka_unit_test(a_level_that_may_resign_sees_a_loss_and_plays_no_better),
        cmocka_unit_test(threads_do_not_change_a_level),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
