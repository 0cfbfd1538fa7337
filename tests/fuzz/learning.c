/* Targets that read networks and training samples. */
#include "fuzz/targets.h"

#include "rules/start.h"
#include "search/searcher.h"
#include "support/check.h"
#include "support/scratch.h"
#include "train/gradient_kernel.h"

#include <string.h>

static Network *read_network(const Buffer *bytes, size_t length) {
    FILE *file = fmemopen(bytes->data, length, "rb");
    Error error;
    Network *network = network_read(file, &error);
    fclose(file);
    return network;
}

/* However wild the weights, every path gives a legal turn, and the same one. */
static void check_searches(const Network *network) {
    Position position;
    position_start(&position, START_RANDOM, 1);
    Searcher *searcher = searcher_create(1, 1, NULL);
    SearchReport reports[CPU_PATHS];
    for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++) {
        searcher_forget(searcher);
        SearchRequest request = {.nodes = 100, .path = path, .evaluation.network = network};
        searcher_think(searcher, &position, &request, &reports[path]);
        Line *best = &reports[path].lines[0];
        Position after = position;
        assert_true(turn_play(&after, &best->turns[0], NULL));
        assert_int_equal(best->score, reports[CPU_PORTABLE].lines[0].score);
    }
    searcher_destroy(searcher);
}

/* No fuzzer guesses a checksum, so the input is first repeated as the weights of a sound file. It
 * is then laid over that file's start, and its first bytes say where the file is cut. */
void fuzz_network(const char *bytes, size_t count) {
    static Network weights;
    for (size_t at = 0; count && at < sizeof weights; at += count)
        memcpy((char *)&weights + at, bytes,
               count < sizeof weights - at ? count : sizeof weights - at);
    for (Weights *each = weights.subnetworks; each < weights.subnetworks + SUBNETWORKS; each++) {
        int16_t *gates = (int16_t *)each->gates;
        for (size_t i = 0; i < sizeof each->gates / sizeof *gates; i++)
            gates[i] = (int16_t)(gates[i] / 2 | 1); /* in a sound file, any two add up to a short */
    }
    weights.header = network_builtin()->header;
    weights.calibration = network_builtin()->calibration;
    Buffer file = {0};
    network_encode(&weights, &file);
    Network *network = read_network(&file, file.length);
    assert_non_null(network);
    check_searches(network);
    network_destroy(network);

    uint32_t cut = 0;
    memcpy(&cut, bytes, count < sizeof cut ? count : sizeof cut);
    assert_null(read_network(&file, 1 + cut % (file.length - 1)));

    size_t overlaid = count < file.length ? count : file.length;
    bool changed = memcmp(file.data, bytes, overlaid) != 0;
    memcpy(file.data, bytes, overlaid);
    network = read_network(&file, file.length);
    assert_int_equal(!network, changed);
    network_destroy(network);
    buffer_destroy(&file);
}

/* Each whole sample is sealed first, for the same reason. What is loaded is safe to learn from. */
void fuzz_samples(const char *bytes, size_t count) {
    Buffer file = {0};
    for (size_t at = 0; at + sizeof(TrainingSample) <= count; at += sizeof(TrainingSample)) {
        TrainingSample sample;
        memcpy(&sample, bytes + at, sizeof sample);
        sample_seal(&sample, sample_chance(&sample));
        buffer_append(&file, (const char *)&sample, sizeof sample);
    }
    buffer_append(&file, bytes, count);

    SampleSet set = {0};
    Path path = scratch_write_bytes("samples", buffer_text(&file), file.length);
    sample_set_load(&set, path.text, NULL);
    assert_int_equal(set.count * sizeof(TrainingSample) + set.damaged_bytes, file.length);
    static Learner learner;
    static Model gradient;
    Loss loss = {0};
    for (size_t i = 0; i < set.count; i++)
        ON_PATH(cpu_fastest_path(), backpropagate)(&learner, &set.samples[i], &gradient, &loss);
    sample_set_destroy(&set);
    buffer_destroy(&file);
}
