#include "eval/evaluate_kernel.h"
#include "eval/weights.h"
#include "rules/start.h"
#include "search/searching.h"
#include "train/chance_fit.h"
#include "train/fit.h"
#include "train/pattern_fit.h"
#include "train/selfplay.h"

#include <string.h>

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

    FitResult results[SUBNETWORKS];
    Network *untaught = fit_network(&set, &(FitSettings){.seed = 1}, results, NULL);
    Network *taught = fit_network(
        &set, &(FitSettings){.epochs = 3, .rate = 0.01, .seed = 1, .threads = 2}, results, NULL);
    assert_true(squared_error(taught, &fresh) < 0.8 * squared_error(untaught, &fresh));
    for (int i = 0; i < SUBNETWORKS; i++)
        assert_true(results[i].after.policy < 0.8 * results[i].before.policy);

    SearchRequest before = teacher;
    SearchRequest after = teacher;
    before.evaluation = (Evaluation){.network = untaught};
    after.evaluation = (Evaluation){.network = taught};
    assert_true(wins_of(*state, after, before, 50) >= 62); /* luck gives that once in 100 */
    network_destroy(untaught);
    network_destroy(taught);
    sample_set_destroy(&fresh);
    sample_set_destroy(&set);
}

static void a_subnetwork_learns_only_from_its_own_positions(void **state) {
    Random random = {1};
    SearchRequest teacher = request_for(10);
    SampleSet all = games_played(*state, &teacher, 8, &random);
    const Network *start = network_builtin();
    for (int taught = 0; taught < SUBNETWORKS; taught++) {
        SampleSet own = {0};
        for (size_t i = 0; i < all.count; i++)
            if (subnetwork_of(sample_stacks(&all.samples[i])) == taught)
                sample_set_add(&own, &all.samples[i]);
        FitResult results[SUBNETWORKS];
        FitSettings settings = {.start = start, .epochs = 2, .rate = 0.01};
        Network *fitted = fit_network(&own, &settings, results, NULL);
        assert_non_null(fitted);
        for (int i = 0; i < SUBNETWORKS; i++) {
            const uint8_t *bytes = (const uint8_t *)&fitted->subnetworks[i];
            assert_int_equal(
                memcmp(bytes, (const uint8_t *)&start->subnetworks[i], sizeof(Weights)) != 0,
                i == taught);
        }
        network_destroy(fitted);
        sample_set_destroy(&own);
    }
    sample_set_destroy(&all);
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

enum { OBSERVED = 600 };

/* Fits the practical chance to 100 games a position, won as often as `truth` says. */
static Evaluation fitted_to(double (*truth)(int score, int rating), const Position *position) {
    static Observation observations[OBSERVED];
    static Network network;
    Random random = {1};
    for (Observation *seen = observations; seen < observations + OBSERVED; seen++) {
        int score = random_below(&random, 401) - 200;
        int rating = MIN_RATING + random_below(&random, MAX_RATING - MIN_RATING);
        *seen = (Observation){.games = 100, .wins = 100 * truth(score, rating)};
        assert_true(practical_terms(position, score, rating, seen->terms));
    }
    network = *network_builtin();
    chance_fit(observations, OBSERVED, network.calibration.practical);
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        assert_true(!weight_is_positive(i) || network.calibration.practical[i] > 0);
    return (Evaluation){.network = &network};
}

static double steeper_with_rating(int score, int rating) {
    return score_logistic(score * rating / 1000 - 50);
}

static double upside_down(int score, int rating) {
    return score * rating < 0;
}

static void a_fit_finds_the_chances_behind_the_games(void **state) {
    (void)state;
    Position position = position_after_random_play(&(Random){1}, 35);
    Evaluation fitted = fitted_to(steeper_with_rating, &position);
    for (int rating = MIN_RATING; rating <= MAX_RATING; rating += 500)
        for (int score = -150; score <= 150; score += 50)
            assert_float_equal(practical_chance(fitted, &position, score, rating),
                               steeper_with_rating(score, rating), 0.015);
}

static void no_games_make_a_chance_fall_with_the_score(void **state) {
    (void)state;
    Position position = position_after_random_play(&(Random){1}, 35);
    Evaluation fitted = fitted_to(upside_down, &position);
    assert_true(practical_chance(fitted, &position, -100, 1000) <
                practical_chance(fitted, &position, 100, 1000));
}

static void too_few_samples_are_refused(void **state) {
    (void)state;
    FitResult results[SUBNETWORKS];
    Error error;
    assert_null(fit_network(&(SampleSet){0}, &(FitSettings){0}, results, &error));
    assert_contains(error.text, "too few");
    int16_t weights[PATTERNS];
    assert_false(patterns_fit(&(SampleSet){0}, weights, &error));
    assert_contains(error.text, "0 games are too few");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_run_from_nothing_learns),
        cmocka_unit_test(a_subnetwork_learns_only_from_its_own_positions),
        cmocka_unit_test(patterns_find_what_decides_the_games),
        cmocka_unit_test(a_fit_finds_the_chances_behind_the_games),
        cmocka_unit_test(no_games_make_a_chance_fall_with_the_score),
        cmocka_unit_test(too_few_samples_are_refused),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
