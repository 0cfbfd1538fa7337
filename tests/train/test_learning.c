#include "search/searching.h"
#include "train/fit.h"
#include "train/selfplay.h"

enum { GAMES = 150 };

static void a_short_run_from_nothing_learns(void **state) {
    SampleSet set = {.samples = calloc((size_t)GAMES * MAX_GAME_SAMPLES, sizeof(TrainingSample))};
    Random random = {1};
    SearchRequest teacher = request_for(40);
    for (int game = 0; game < GAMES; game++)
        set.count += (size_t)selfplay_game(*state, &teacher, &random, set.samples + set.count);

    FitResult result;
    Network *untaught = fit_network(&set, &(FitSettings){.seed = 1}, &result, NULL);
    Network *taught =
        fit_network(&set, &(FitSettings){.epochs = 4, .rate = 0.01, .seed = 1}, &result, NULL);
    assert_true(result.after.value < 0.8 * result.before.value);
    assert_true(result.after.policy < 0.8 * result.before.policy);

    SearchRequest before = teacher;
    SearchRequest after = teacher;
    before.network = untaught;
    after.network = taught;
    assert_true(wins_of(*state, after, before, 10) >= 17);
    network_destroy(untaught);
    network_destroy(taught);
    sample_set_destroy(&set);
}

static void too_few_samples_are_refused(void **state) {
    (void)state;
    FitResult result;
    Error error;
    assert_null(fit_network(&(SampleSet){0}, &(FitSettings){0}, &result, &error));
    assert_contains(error.text, "too few");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_run_from_nothing_learns),
        cmocka_unit_test(too_few_samples_are_refused),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
