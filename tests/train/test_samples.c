#include "search/searching.h"
#include "support/scratch.h"
#include "train/gradient_kernel.h"
#include "train/selfplay.h"

static Buffer games(Searcher *searcher, int count) {
    Buffer file = {0};
    Random random = {1};
    SearchRequest request = request_for(40);
    SampleSet set = {0};
    while (count-- > 0)
        selfplay_game(searcher, &request, &random, &set);
    buffer_append(&file, (const char *)set.samples, set.count * sizeof *set.samples);
    sample_set_destroy(&set);
    return file;
}

static void a_torn_or_damaged_stretch_costs_only_its_samples(void **state) {
    Buffer whole = games(*state, 2);
    size_t count = whole.length / sizeof(TrainingSample);
    assert_true(count > 40);
    Buffer merged = {0};
    buffer_append(&merged, whole.data, whole.length - 5);
    buffer_append(&merged, whole.data, whole.length);
    merged.data[3 * sizeof(TrainingSample) + 7] ^= 1;

    SampleSet set = {0};
    assert_true(sample_set_load(
        &set, scratch_write_bytes("merged", merged.data, merged.length).text, NULL));
    assert_int_equal(set.count, 2 * count - 2);
    assert_int_equal(set.damaged_bytes, 2 * sizeof(TrainingSample) - 5);
    assert_memory_equal(set.samples + count - 2, whole.data, whole.length);
    sample_set_destroy(&set);
    buffer_destroy(&merged);
    buffer_destroy(&whole);
}

static void self_play_keeps_legal_actions_with_either_evaluation(void **state) {
    for (int handwritten = 0; handwritten < 2; handwritten++) {
        SampleSet set = {0};
        SearchRequest request = {.nodes = 300, .evaluation.handwritten = handwritten};
        selfplay_game(*state, &request, &(Random){1}, &set);
        for (size_t i = 0; i < set.count; i++) {
            Position position = sample_position(&set.samples[i]);
            assert_true(action_check(&position, set.samples[i].best, NULL));
        }
        assert_true(set.count > 40);
        sample_set_destroy(&set);
    }
}

static void samples_from_inside_a_search_still_teach_the_policy(void **state) {
    (void)state;
    SampleSet set = {0};
    assert_true(sample_set_load(&set, source_path("tests/train/frozen/tree.samples").text, NULL));
    static Learner learner;
    Loss loss = {0};
    for (size_t i = 0; i < set.count; i++)
        ON_PATH(CPU_AUTO, backpropagate)(&learner, &set.samples[i], NULL, &loss);
    assert_int_equal(loss.samples, 8);
    assert_int_equal(loss.values, 2);
    sample_set_destroy(&set);
}

static void samples_of_release_0_1_still_load(void **state) {
    (void)state;
    SampleSet set = {0};
    assert_true(sample_set_load(&set, source_path("tests/train/frozen/0.1.samples").text, NULL));
    assert_int_equal(set.count, 8);
    assert_int_equal(set.damaged_bytes, 0);
    assert_int_equal(set.samples[0].phase, PHASE_OPENING);
    for (size_t i = 0; i < set.count; i++)
        assert_int_equal(set.samples[i].depth, 0);
    sample_set_destroy(&set);
}

static void another_kind_of_file_is_refused(void **state) {
    (void)state;
    SampleSet set = {0};
    Error error;
    assert_false(sample_set_load(&set, source_path("configure.ac").text, &error));
    assert_contains(error.text, "configure.ac: not a file of training samples");
    sample_set_destroy(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_torn_or_damaged_stretch_costs_only_its_samples),
        cmocka_unit_test(self_play_keeps_legal_actions_with_either_evaluation),
        cmocka_unit_test(samples_from_inside_a_search_still_teach_the_policy),
        cmocka_unit_test(samples_of_release_0_1_still_load),
        cmocka_unit_test(another_kind_of_file_is_refused),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
