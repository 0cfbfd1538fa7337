#include "eval/evaluate_kernel.h"
#include "eval/format2.h"
#include "rules/start.h"
#include "search/searching.h"
#include "support/scratch.h"

#include <string.h>

static int evaluate(const Position *position) {
    return ON_PATH(CPU_AUTO, evaluate)(position, (Evaluation){0});
}

static void expect_refusal(const char *bytes, size_t count, const char *cause) {
    Error error;
    assert_null(network_load(scratch_write_bytes("bad.net", bytes, count).text, &error));
    assert_contains(error.text, "bad.net");
    assert_contains(error.text, cause);
}

static void the_built_in_file_is_sound(void **state) {
    (void)state;
    Network *loaded = network_load(source_path("src/eval/builtin.net").text, NULL);
    assert_non_null(loaded);
    assert_memory_equal(loaded, network_builtin(), sizeof(Network));
    network_destroy(loaded);
}

static void damaged_and_foreign_files_are_refused(void **state) {
    (void)state;
    Buffer file = {0};
    network_encode(network_builtin(), &file);
    expect_refusal(file.data, 0, "not a tzaar network");
    expect_refusal(file.data + 1, file.length - 1, "not a tzaar network");
    expect_refusal(file.data, 20, "cut short");
    expect_refusal(file.data, file.length - 1, "cut short");
    buffer_add_char(&file, '\n');
    expect_refusal(file.data, file.length--, "too long");
    file.data[file.length / 2] ^= 1;
    expect_refusal(file.data, file.length, "checksum");
    file.data[8] = 99;
    expect_refusal(file.data, file.length, "format 99");
    buffer_destroy(&file);
}

static void weights_out_of_range_are_refused(void **state) {
    (void)state;
    static Network network;
    static const char *const causes[] = {"gates that add up", "chances do not rise",
                                         "chances do not rise", "ratings do not rise"};
    for (int fault = 0; fault < 4; fault++) {
        network = *network_builtin();
        Calibration *calibration = &network.calibration;
        int16_t *spoilt[] = {
            &network.subnetworks[SUBNETWORKS - 1].gates[ROUNDS - 1][BIAS_GATE][WIDTH - 1],
            calibration->best_play, calibration->practical, &calibration->rung_ratings[RUNGS - 1]};
        *spoilt[fault] = INT16_MIN;
        Buffer file = {0};
        network_encode(&network, &file);
        expect_refusal(file.data, file.length, causes[fault]);
        buffer_destroy(&file);
    }
}

/* Users keep networks, so a file of each format must give these scores and logits in every release.
 * The weights are noise, which needs no file to be stored. */
static void expect_digests(const uint8_t *file, size_t size, Random random, uint64_t of_scores,
                           uint64_t of_logits) {
    Error error = {""};
    Network *network = network_load(scratch_write_bytes("noise.net", file, size).text, &error);
    assert_string_equal(error.text, "");
    Evaluation evaluation = {.network = network};
    for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++) {
        Random draws = random;
        uint64_t digests[2] = {0};
        for (int stacks = POINTS; stacks > 20; stacks--) {
            Position position = position_after_random_play(&draws, stacks);
            int score = ON_PATH(path, evaluate)(&position, evaluation);
            digests[0] = random_mix(digests[0] + (uint64_t)score);
            Action actions[MAX_ACTIONS];
            int logits[MAX_ACTIONS];
            int count = ON_PATH(path, list_policy)(&position, evaluation, actions, logits);
            for (int i = 0; i < count; i++)
                digests[1] = random_mix(digests[1] + (uint64_t)logits[i]);
        }
        assert_int_equal(digests[0], of_scores);
        assert_int_equal(digests[1], of_logits);
    }
    network_destroy(network);
}

static void format_1_keeps_its_meaning(void **state) {
    (void)state;
    enum { NARROW_BYTES = 240768, WIDE_WORDS = 53728 };
    static uint8_t file[64 + NARROW_BYTES + 2 * WIDE_WORDS] = "TZAARNET\1";
    Random random = {1};
    for (size_t i = 0; i < NARROW_BYTES; i++)
        file[64 + i] = (uint8_t)(random_below(&random, 17) - 8);
    for (size_t i = 64 + NARROW_BYTES; i < sizeof file; i += 2)
        memcpy(file + i, &(int16_t){(int16_t)(random_below(&random, 129) - 64)}, 2);
    memcpy(file + 12, &(uint32_t){sizeof file - 64}, 4);
    memcpy(file + 16, &(uint64_t){0xe076b661b04dd875U}, 8);
    expect_digests(file, sizeof file, random, 0xce72f158283e709eU, 0xfb30ab309daf7f3aU);

    /* It borrows the built-in calibration, and can be saved with one of its own. */
    Network *network = network_load(scratch_write_bytes("old.net", file, sizeof file).text, NULL);
    assert_memory_equal(&network->calibration, &network_builtin()->calibration,
                        sizeof(Calibration));
    network->calibration.rung_ratings[0] = 123;
    Buffer saved = {0};
    network_encode(network, &saved);
    network_destroy(network);
    expect_digests((const uint8_t *)saved.data, saved.length, random, 0xce72f158283e709eU,
                   0xfb30ab309daf7f3aU);
    network = network_load(scratch_write_bytes("new.net", saved.data, saved.length).text, NULL);
    assert_int_equal(network->calibration.rung_ratings[0], 123);
    network_destroy(network);
    buffer_destroy(&saved);
}

static void format_2_keeps_its_meaning(void **state) {
    (void)state;
    enum { NARROW_BYTES = 147968, GATES = 11712, WIDE_WORDS = GATES + 107456, CURVE_BYTES = 64 };
    static uint8_t file[64 + NARROW_BYTES + 2 * WIDE_WORDS + CURVE_BYTES] = "TZAARNET\2";
    Random random = {2};
    for (size_t i = 0; i < NARROW_BYTES; i++)
        file[64 + i] = (uint8_t)(random_below(&random, 17) - 8);
    for (size_t i = 0; i < WIDE_WORDS; i++) {
        int most = i < GATES ? INT16_MAX : 64;
        memcpy(file + 64 + NARROW_BYTES + 2 * i,
               &(int16_t){(int16_t)(random_below(&random, 2 * most + 1) - most)}, 2);
    }
    memcpy(file + 12, &(uint32_t){sizeof file - 64}, 4);
    memcpy(file + 16, &(uint64_t){0x65d63c3f55eea310U}, 8);
    expect_digests(file, sizeof file, random, 0xb0895d35cd25f446U, 0xf8884250e42f13abU);
}

static void seal(uint8_t *file, uint32_t format, size_t size) {
    NetworkHeader header = {"", format, (uint32_t)(size - sizeof header), 0, {0}};
    memcpy(header.magic, "TZAARNET", sizeof header.magic);
    for (uint64_t word = 0, at = sizeof header; at < size; at += sizeof word) {
        memcpy(&word, file + at, sizeof word);
        header.checksum = random_mix(header.checksum ^ word) + 1;
    }
    memcpy(file, &header, sizeof header);
}

/* Its copy of the mixing matrices is noise too, which no path may use. */
static void format_3_keeps_its_meaning(void **state) {
    (void)state;
    enum { NARROW_BYTES = 161024, GATES = 34752, WIDE_WORDS = GATES + 122304 };
    enum { EACH = NARROW_BYTES + 2 * WIDE_WORDS, CALIBRATION = 64 + 3 * EACH };
    enum { CALIBRATION_WORDS = 96 };
    static uint8_t file[CALIBRATION + 2 * CALIBRATION_WORDS];
    Random random = {3};
    for (uint8_t *weights = file + 64; weights < file + CALIBRATION; weights += EACH) {
        for (size_t i = 0; i < NARROW_BYTES; i++)
            weights[i] = (uint8_t)(random_below(&random, 17) - 8);
        for (size_t i = 0; i < WIDE_WORDS; i++) {
            int most = i < GATES ? INT16_MAX / 2 : 64;
            memcpy(weights + NARROW_BYTES + 2 * i,
                   &(int16_t){(int16_t)(random_below(&random, 2 * most + 1) - most)}, 2);
        }
    }
    for (size_t i = 0; i < CALIBRATION_WORDS; i++)
        memcpy(file + CALIBRATION + 2 * i, &(int16_t){(int16_t)(i + 1)}, 2);
    seal(file, 3, sizeof file);
    expect_digests(file, sizeof file, random, 0xdf38b498180a8012U, 0x849e1a528412b63fU);
}

/* A network as release 0.2 would have stored it with a logistic curve. */
static void format_2_keeps_its_winning_chances(void **state) {
    static const int scores[] = {-8000, -420, -300, -220, -160, -115, -85, -50, 0,
                                 50,    85,   115,  160,  220,  300,  420, 8000};
    static struct {
        NetworkHeader header;
        Format2Weights weights;
    } file;
    for (size_t i = 0; i < sizeof scores / sizeof *scores; i++)
        file.weights.curve[i] = (uint16_t)(10000 * score_logistic(2 * scores[i]));
    Random random = {1};
    for (int row = 0; row < SUMMARY_ROWS; row++)
        file.weights.value_summary[row][0][0] = (int16_t)random_below(&random, 40);
    for (int head = 0; head < OLD_HEADS; head++)
        file.weights.value_output[head][0][0] = head % 2 ? 200 : -200;
    seal((uint8_t *)&file, 2, sizeof file);
    Network *network = network_load(scratch_write_bytes("old.net", &file, sizeof file).text, NULL);
    assert_non_null(network);
    for (uint64_t seed = 0; seed < 5; seed++) {
        Position position;
        position_start(&position, START_RANDOM, seed);
        SearchRequest request = {.nodes = 2, .evaluation.network = network};
        const Line *line = think(*state, &position, request)->lines;
        assert_float_equal(line->winrate, score_logistic(2 * line->score), 0.01);
        assert_true(abs(line->score) > 10);
    }
    /* It has no ratings or practical chance, so those are the built-in network's. */
    assert_memory_equal(network->calibration.practical, network_builtin()->calibration.practical,
                        sizeof(Calibration) - offsetof(Calibration, practical));
    network_destroy(network);
}

static void old_formats_keep_their_heads_to_the_end_of_a_game(void **state) {
    (void)state;
    for (int stacks = 6; stacks <= POINTS; stacks++) {
        int stage = (stacks > 25) + (stacks > 35) + (stacks > 45);
        assert_int_equal(old_head(head_of(stacks, false)), 2 * stage);
        assert_int_equal(old_head(head_of(stacks, true)), 2 * stage + 1);
    }
}

static void colours_do_not_matter(void **state) {
    (void)state;
    Random random = {1};
    for (int stacks = 59; stacks > 20; stacks--) {
        Position position = position_after_random_play(&random, stacks);
        Layout layout = position_layout(&position);
        layout.mover = opponent(layout.mover);
        FOR_EACH_POINT (point, position_occupied(&position))
            layout.stacks[point] ^= 1 << COLOUR_SHIFT;
        Position swapped;
        position_restore(&swapped, &layout);
        assert_int_equal(evaluate(&swapped), evaluate(&position));
    }
}

static void it_beats_the_handwritten_evaluation(void **state) {
    SearchRequest handwritten = request_for(400);
    handwritten.evaluation.handwritten = true;
    assert_true(wins_of(*state, request_for(100), handwritten, 10) >= 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_file_is_sound),
        cmocka_unit_test(damaged_and_foreign_files_are_refused),
        cmocka_unit_test(weights_out_of_range_are_refused),
        cmocka_unit_test(format_1_keeps_its_meaning),
        cmocka_unit_test(format_2_keeps_its_meaning),
        cmocka_unit_test(format_3_keeps_its_meaning),
        cmocka_unit_test(format_2_keeps_its_winning_chances),
        cmocka_unit_test(old_formats_keep_their_heads_to_the_end_of_a_game),
        cmocka_unit_test(colours_do_not_matter),
        cmocka_unit_test(it_beats_the_handwritten_evaluation),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
