#include "engine/clocks.h"
#include "support/check.h"

static void expect_clock(const Clocks *clocks, Colour colour, int seconds, int stones) {
    assert_true(clocks->running[colour]);
    assert_int_equal(clocks->sides[colour].left, seconds * SECOND);
    assert_int_equal(clocks->sides[colour].stones, stones);
}

static void sudden_death_runs_down_to_zero(void **state) {
    (void)state;
    Clocks clocks = {0};
    clocks_set(&clocks, 10 * SECOND, 0, 5);
    clocks_charge(&clocks, WHITE, 4 * SECOND);
    expect_clock(&clocks, WHITE, 6, 0);
    expect_clock(&clocks, BLACK, 10, 0);
    clocks_charge(&clocks, WHITE, 7 * SECOND);
    expect_clock(&clocks, WHITE, 0, 0);
}

static void overtime_follows_main_time_and_renews(void **state) {
    (void)state;
    Clocks clocks = {0};
    clocks_set(&clocks, 10 * SECOND, 30 * SECOND, 3);
    clocks_charge(&clocks, BLACK, 12 * SECOND);
    expect_clock(&clocks, BLACK, 28, 2);
    clocks_charge(&clocks, BLACK, 8 * SECOND);
    expect_clock(&clocks, BLACK, 20, 1);
    clocks_charge(&clocks, BLACK, SECOND);
    expect_clock(&clocks, BLACK, 30, 3);
    clocks_correct(&clocks, WHITE, 0, 0);
    expect_clock(&clocks, WHITE, 30, 3);
}

static void settings_reset_both_clocks_and_the_increment(void **state) {
    (void)state;
    Clocks clocks = {0};
    clocks_set(&clocks, SECOND, 0, 0);
    clocks_set_increment(&clocks, 5 * SECOND);
    clocks_restart(&clocks);
    clocks_charge(&clocks, WHITE, SECOND);
    expect_clock(&clocks, WHITE, 5, 0);
    clocks_correct(&clocks, BLACK, 3 * SECOND, 2);
    clocks_set(&clocks, 9 * SECOND, 0, 0);
    clocks_charge(&clocks, WHITE, SECOND);
    expect_clock(&clocks, WHITE, 8, 0);
    expect_clock(&clocks, BLACK, 9, 0);
}

static void time_left_starts_an_unset_clock_but_not_an_unlimited_one(void **state) {
    (void)state;
    Clocks clocks = {0};
    clocks_correct(&clocks, WHITE, 2 * SECOND, 0);
    expect_clock(&clocks, WHITE, 2, 0);
    assert_false(clocks.running[BLACK]);
    clocks_set(&clocks, 0, SECOND, 0);
    clocks_correct(&clocks, WHITE, 0, 0);
    assert_false(clocks.running[WHITE]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sudden_death_runs_down_to_zero),
        cmocka_unit_test(overtime_follows_main_time_and_renews),
        cmocka_unit_test(settings_reset_both_clocks_and_the_increment),
        cmocka_unit_test(time_left_starts_an_unset_clock_but_not_an_unlimited_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
