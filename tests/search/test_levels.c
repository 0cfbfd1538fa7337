#include "rules/start.h"
#include "search/searching.h"

#include <string.h>

static SearchRequest at_level(int level, uint64_t seed) {
    SearchRequest request = request_for(0);
    request.level = level;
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
    assert_int_equal(think(*state, &position, request)->lines[0].depth, 1);
}

static void the_seed_varies_the_turns(void **state) {
    for (int level = 1; level <= 6; level++) {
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
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_needs_no_limit_and_ignores_spare_time),
        cmocka_unit_test(the_clock_still_ends_a_level),
        cmocka_unit_test(the_seed_varies_the_turns),
        cmocka_unit_test(no_level_covers_its_own_last_stack),
        cmocka_unit_test(higher_levels_win_more),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
