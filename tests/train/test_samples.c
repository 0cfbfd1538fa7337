#include "search/searching.h"
#include "support/scratch.h"
#include "train/selfplay.h"

static Buffer games(Searcher *searcher, int count) {
    Buffer file = {0};
    Random random = {1};
    SearchRequest request = request_for(40);
    while (count-- > 0) {
        TrainingSample samples[MAX_GAME_SAMPLES];
        int length = selfplay_game(searcher, &request, &random, samples);
        buffer_append(&file, (const char *)samples, (size_t)length * sizeof *samples);
    }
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
        cmocka_unit_test(another_kind_of_file_is_refused),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
