#include "eval/evaluate_kernel.h"
#include "rules/start.h"
#include "search/searching.h"
#include "train/calibration.h"
#include "train/fit.h"
#include "train/pattern_fit.h"
#include "train/selfplay.h"

enum { GAMES = 200, FRESH_GAMES = 40 };

static SampleSet games_played(Searcher *searcher, const SearchRequest *request, size_t games,
                              Random *random) {
    SampleSet set = {0};
    while (games-- > 0)
        selfplay_game(searcher, request, random, &set);
    return set;
}

static double squared_error(const Network *network, const SampleSet *set) {
    double sum = 0;
    for (size_t i = 0; i < set->count; i++) {
        Position position = sample_position(&set->samples[i]);
        double error = score_logistic(ON_PATH(CPU_AUTO, evaluate)(
                           &position, (Evaluation){.network = network})) -
                       sample_chance(&set->samples[i]);
        sum += error * error;
    }
    return sum;
}

static void a_short_run_from_nothing_learns(void **state) {
    Random random = {1};
    SearchRequest teacher = request_for(40);
    teacher.evaluation.handwritten = true;
    SampleSet set = games_played(*state, &teacher, GAMES, &random);
    /* The few games that fitting holds out are too few to judge a value by. */
    SampleSet fresh = games_played(*state, &teacher, FRESH_GAMES, &random);

    FitResult result;
    Network *untaught = fit_network(&set, &(FitSettings){.seed = 1}, &result, NULL);
    Network *taught = fit_network(
        &set, &(FitSettings){.epochs = 3, .rate = 0.01, .seed = 1, .threads = 2}, &result, NULL);
    assert_true(squared_error(taught, &fresh) < 0.8 * squared_error(untaught, &fresh));
    assert_true(result.after.policy < 0.8 * result.before.policy);

    SearchRequest before = teacher;
    SearchRequest after = teacher;
    before.evaluation = (Evaluation){.network = untaught};
    after.evaluation = (Evaluation){.network = taught};
    assert_true(wins_of(*state, after, before, 10) >= 17);
    network_destroy(untaught);
    network_destroy(taught);
    sample_set_destroy(&fresh);
    sample_set_destroy(&set);
}

static int white_totts_on_corners(const Position *position) {
    int count = 0;
    FOR_EACH_POINT (point, position_showing(position, WHITE, TOTT))
        count += point_classes.at[point] == point_classes.at[0];
    return count;
}

static void patterns_find_what_decides_the_games(void **state) {
    (void)state;
    enum { STARTS_FITTED = 1000 };
    SampleSet set = {.samples = calloc(STARTS_FITTED, sizeof(TrainingSample))};
    for (; set.count < STARTS_FITTED; set.count++) {
        Position position;
        position_start(&position, START_RANDOM, set.count);
        set.samples[set.count] = sample_of(&position, NO_ACTION, 0);
        sample_seal(&set.samples[set.count], 0.1 + 0.1 * white_totts_on_corners(&position));
    }
    int16_t weights[PATTERNS];
    assert_true(patterns_fit(&set, weights, NULL));
    assert_true(weights[FIRST_MOVE_PATTERN] < 0);
    int favourite = POINT_PATTERNS;
    for (int pattern = POINT_PATTERNS; pattern < PATTERNS; pattern++)
        favourite = weights[pattern] > weights[favourite] ? pattern : favourite;
    assert_int_equal(favourite, point_pattern(TOTT, 0));
    sample_set_destroy(&set);
}

static void calibration_finds_each_side_of_the_curve(void **state) {
    (void)state;
    static Calibration calibration;
    for (int score = -400; score <= 400; score++) {
        double chance = score_logistic(score < 0 ? 3 * score : 2 * score);
        calibration.results[CALIBRATED_SCORE_MOST + score][true] = chance;
        calibration.results[CALIBRATED_SCORE_MOST + score][false] = 1 - chance;
    }
    WinningCurve curve = calibration_curve(&calibration);
    assert_float_equal(score_winrate(&curve, -85), score_logistic(-255), 0.01);
    assert_float_equal(score_winrate(&curve, 85), score_logistic(170), 0.01);
}

static void the_steepest_curve_still_rises_at_its_ends(void **state) {
    (void)state;
    static Calibration calibration;
    for (int score = -400; score <= 400; score++)
        calibration.results[CALIBRATED_SCORE_MOST + score][score > 0] = 1;
    WinningCurve curve = calibration_curve(&calibration);
    for (int i = 1; i < CURVE_POINTS; i++)
        assert_true(curve.chances[i - 1] < curve.chances[i]);
}

static void too_few_samples_are_refused(void **state) {
    (void)state;
    FitResult result;
    Error error;
    assert_null(fit_network(&(SampleSet){0}, &(FitSettings){0}, &result, &error));
    assert_contains(error.text, "too few");
    int16_t weights[PATTERNS];
    assert_false(patterns_fit(&(SampleSet){0}, weights, &error));
    assert_contains(error.text, "0 games are too few");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_run_from_nothing_learns),
        cmocka_unit_test(patterns_find_what_decides_the_games),
        cmocka_unit_test(calibration_finds_each_side_of_the_curve),
        cmocka_unit_test(the_steepest_curve_still_rises_at_its_ends),
        cmocka_unit_test(too_few_samples_are_refused),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
