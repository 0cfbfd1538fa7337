#include "rating/ratings.h"

#include "base/random.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

/* The known figures have two decimals. */
#define assert_near(value, expected) assert_true(fabs((value) - (expected)) < 0.0051)

static Sample of_games(uint64_t wins, uint64_t losses, uint64_t draws) {
    return (Sample){{losses, 0, draws, 0, wins}};
}

static SprtState test_of(Sample sample, double elo0, double elo1) {
    return sprt_state(&(Sprt){elo0, elo1, 0.05, 0.05, false}, &sample);
}

static void estimates_agree_with_fastchess(void **state) {
    (void)state;
    Sample games = of_games(136, 96, 111);
    Estimate estimate = sample_estimate(&games, 1);
    assert_near(estimate.elo, 40.70);
    assert_near(estimate.elo_margin, 30.43);
    assert_near(estimate.normalized_elo, 49.77);
    assert_near(estimate.normalized_margin, 36.77);
    assert_near(100 * estimate.los, 99.60);
    assert_false(estimate.rough);

    games = of_games(34, 356, 0);
    estimate = sample_estimate(&games, 1);
    assert_near(estimate.normalized_elo, -508.44);
    assert_near(estimate.normalized_margin, 34.48);

    estimate = sample_estimate(&(Sample){{34, 54, 63, 64, 75}}, GAMES_PER_PAIR);
    assert_near(estimate.elo, 55.58);
    assert_near(estimate.elo_margin, 27.65);
    assert_near(estimate.normalized_elo, 57.94);
    assert_near(estimate.normalized_margin, 28.28);

    estimate = sample_estimate(&(Sample){{332, 433, 498, 333, 334}}, GAMES_PER_PAIR);
    assert_near(estimate.elo, -8.64);
    assert_near(estimate.elo_margin, 10.33);
    assert_near(100 * estimate.los, 5.05);
}

static void likelihood_ratios_agree_with_fastchess(void **state) {
    (void)state;
    SprtState test = test_of(of_games(21404, 21184, 40708), 0.5, 2.5);
    assert_near(test.llr, -1.57);
    assert_near(test.lower, -2.94);
    assert_near(test.upper, 2.94);
    assert_int_equal(test.decision, SPRT_UNDECIDED);

    test = test_of((Sample){{223, 9863, 21279, 10037, 246}}, 0.5, 2.5);
    assert_near(test.llr, -3.07);
    assert_int_equal(test.decision, SPRT_H0);
}

static void bounds_follow_alpha_and_beta(void **state) {
    (void)state;
    SprtState test = sprt_state(&(Sprt){0, 5, 0.01, 0.2, false}, &(Sample){0});
    assert_near(test.llr, 0);
    assert_near(test.lower, -1.60);
    assert_near(test.upper, 4.38);
}

static void a_few_split_pairs_decide_nothing(void **state) {
    (void)state;
    assert_near(test_of((Sample){{0, 0, 10, 0, 0}}, 0, 5).llr, -0.14);
}

static void uniform_samples_have_finite_figures_and_end_a_test(void **state) {
    (void)state;
    for (int cell = 0; cell < CELLS; cell += 2) {
        Sample sample = {0};
        for (sample.counts[cell] = 1; sample.counts[cell] < 200000000; sample.counts[cell] *= 3) {
            Estimate estimate = sample_estimate(&sample, GAMES_PER_PAIR);
            assert_true(estimate.rough);
            assert_true(isfinite(estimate.elo + estimate.elo_margin + estimate.normalized_elo +
                                 estimate.normalized_margin + estimate.los));
            assert_true(estimate.elo_margin > 0);
            assert_int_equal((estimate.elo > 0) - (estimate.elo < 0), cell / 2 - 1);
            if (sample.counts[cell] > 500)
                assert_int_equal(test_of(sample, 0, 5).decision, cell == 4 ? SPRT_H1 : SPRT_H0);
        }
    }
}

static int tests_accepting_h1(double elo, int tests) {
    enum { SCALE = 1 << 20 };
    Random random = {1};
    uint64_t threshold = (uint64_t)((double)SCALE / (1 + pow(10, -elo / 400)));
    int accepted = 0;
    while (tests--) {
        Sample sample = {0};
        Decision decision = SPRT_UNDECIDED;
        while (decision == SPRT_UNDECIDED) {
            int wins = 0;
            for (int game = 0; game < GAMES_PER_PAIR; game++)
                wins += random_next(&random) % SCALE < threshold;
            sample.counts[2 * wins]++;
            decision = test_of(sample, 0, 100).decision;
        }
        accepted += decision == SPRT_H1;
    }
    return accepted;
}

static void simulated_tests_err_about_as_often_as_promised(void **state) {
    (void)state;
    assert_between(tests_accepting_h1(0, 200), 2, 18);
    assert_between(tests_accepting_h1(100, 200), 182, 198);
}

static double normalized_llr(Sample sample, double elo0, double elo1) {
    return sprt_state(&(Sprt){elo0, elo1, 0.05, 0.05, true}, &sample).llr;
}

/* With many pairs the ratio is that of a normal distribution about the measured nElo. */
static void normalized_tests_agree_with_the_estimate(void **state) {
    (void)state;
    const Sample samples[] = {of_games(5300, 5000, 10000), of_games(2000, 2100, 40000),
                              of_games(900, 800, 0)};
    for (size_t index = 0; index < COUNT(samples); index++) {
        Estimate seen = sample_estimate(&samples[index], GAMES_PER_PAIR);
        double variance = pow(seen.normalized_margin / Z_95, 2);
        double expected =
            (pow(seen.normalized_elo + 1, 2) - pow(seen.normalized_elo - 4, 2)) / variance / 2;
        assert_true(fabs(normalized_llr(samples[index], -1, 4) / expected - 1) < 0.01);
    }
    for (int cell = 0; cell < CELLS; cell += 2) {
        Sample alike = {0};
        alike.counts[cell] = 100000000;
        assert_true(isfinite(normalized_llr(alike, -1000, 1000)));
        assert_int_equal(normalized_llr(alike, 0, 5) > 0, cell == CELLS - 1);
    }
}

static CrossTable table;
static Rating ratings[MAX_RATED];

/* Every pair is won or lost whole. */
static void fit_wins(int count, const uint64_t *wins) {
    for (int one = 0; one < count; one++)
        for (int other = 0; other < count; other++)
            table.pairs[one][other] =
                of_games(wins[one * count + other] / 2, wins[other * count + one] / 2, 0);
    fit_ratings(&table, count, NULL, 0, ratings);
}

static void ratings_explain_the_wins(void **state) {
    (void)state;
    /* Odds of 3, 3 and 9 to 1 are steps of 190.85 Elo. */
    fit_wins(3, (uint64_t[]){0, 300000, 900000, 100000, 0, 300000, 100000, 100000, 0});
    assert_near(ratings[0].elo, 190.85);
    assert_near(ratings[1].elo, 0);
    assert_near(ratings[2].elo, -190.85);

    /* A sweep of 4 counts as 4.5 to 0.5, and an engine that has not played stays in the middle. */
    fit_wins(3, (uint64_t[]){0, 4, 0, 0, 0, 0, 0, 0, 0});
    assert_near(ratings[0].elo - ratings[1].elo, 381.70);
    assert_near(ratings[2].elo, 0);
    assert_true(ratings[1].linked && !ratings[2].linked);
}

static void anchors_stay_and_the_rest_fall_between(void **state) {
    (void)state;
    /* The third beats the first as often as it loses to the second. The fourth has not played. */
    fit_wins(4, (uint64_t[]){0, 0, 10, 0, 0, 0, 30, 0, 30, 10, 0, 0, 0, 0, 0, 0});
    fit_ratings(&table, 4, (FixedRating[]){{0, 1000}, {1, 2000}}, 2, ratings);
    assert_near(ratings[0].elo, 1000);
    assert_near(ratings[1].elo, 2000);
    assert_near(ratings[1].margin, 0);
    assert_near(ratings[2].elo, 1500);
    assert_true(ratings[2].linked && ratings[2].margin > 0 && !ratings[3].linked);
}

/* Each version has played only the one before it, some much longer than others. */
static void a_long_chain_adds_up(void **state) {
    (void)state;
    enum { VERSIONS = 60 };
    memset(&table, 0, sizeof table);
    double sum = 0;
    for (int version = 1; version < VERSIONS; version++) {
        uint64_t losses = version % 2 ? 10 : 1000000;
        table.pairs[version][version - 1] = of_games(3 * losses, losses, 0);
        table.pairs[version - 1][version] = of_games(losses, 3 * losses, 0);
        sum += 400 * log10((6 * (double)losses + 0.5) / (2 * (double)losses + 0.5));
    }
    fit_ratings(&table, VERSIONS, &(FixedRating){0, 0}, 1, ratings);
    assert_near(ratings[VERSIONS - 1].elo, sum);
}

/* The start favours Black by 300 Elo in half the pairs, which ties their two games together. */
static void play_pair(int one, int other, Random *random) {
    double bias = 300 * random_below(random, 2);
    int wins = 0;
    for (int sign = -1; sign <= 1; sign += 2)
        wins += random_below(random, 1000000) < 1e6 / (1 + pow(10, sign * bias / 400));
    table.pairs[one][other].counts[2 * wins]++;
    table.pairs[other][one].counts[CELLS - 1 - 2 * wins]++;
}

static void error_bars_hold_the_truth_about_19_times_in_20(void **state) {
    (void)state;
    Random random = {1};
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        for (int engine = 0; engine < 4; engine++)
            memset(table.pairs[engine], 0, 4 * sizeof(Sample));
        for (int pair = 0; pair < 600; pair++) /* a ring of three, and a fourth that hangs on it */
            play_pair(pair % 4, (pair % 4 + 1) % 3, &random);
        fit_ratings(&table, 4, &(FixedRating){0, 0}, 1, ratings);
        held += fabs(ratings[3].elo) < ratings[3].margin;
    }
    assert_between(held, 935, 970);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_agree_with_fastchess),
        cmocka_unit_test(likelihood_ratios_agree_with_fastchess),
        cmocka_unit_test(bounds_follow_alpha_and_beta),
        cmocka_unit_test(a_few_split_pairs_decide_nothing),
        cmocka_unit_test(uniform_samples_have_finite_figures_and_end_a_test),
        cmocka_unit_test(simulated_tests_err_about_as_often_as_promised),
        cmocka_unit_test(normalized_tests_agree_with_the_estimate),
        cmocka_unit_test(ratings_explain_the_wins),
        cmocka_unit_test(anchors_stay_and_the_rest_fall_between),
        cmocka_unit_test(a_long_chain_adds_up),
        cmocka_unit_test(error_bars_hold_the_truth_about_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
