#include "train/model.h"

#include <string.h>

static float noise(Random *random, float most) {
    return most * (float)(random_below(random, 2001) - 1000) / 1000;
}

static void fill_with_noise(void *weights, size_t bytes, float most, Random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        ((float *)weights)[i] = noise(random, most);
}

void model_randomise(Model *model, Random *random) {
    fill_with_noise(model, sizeof *model, 0.06F, random);
    fill_with_noise(model->mixing[SOURCE_MATRIX], 2 * sizeof(Square), 0.18F, random);
    fill_with_noise(model->pooled, sizeof model->pooled, 0.18F, random);
    fill_with_noise(model->value_output, sizeof *model->value_output, 0.2F, random);
    /* Rows that differ only in a detail start alike, so that they learn together. */
    for (int head = 1; head < HEADS; head++)
        memcpy(model->value_output[head], model->value_output[0], sizeof *model->value_output);
    for (int round = 0; round < ROUNDS; round++) {
        float(*gates)[WIDTH] = model->gates[round];
        for (int row = 0; row <= OWN_GATE; row++)
            if (row % LINKS_PER_STANCE == 0)
                fill_with_noise(gates[row], sizeof *gates, 1, random);
            else
                memcpy(gates[row], gates[row - 1], sizeof *gates);
    }
}

static float unrounded(int weight, int bits, Random *random) {
    return ((float)weight + noise(random, 0.45F)) / (float)(1 << bits);
}

static void take_shorts(float *weights, const int16_t *shorts, int count, int bits,
                        Random *random) {
    for (int i = 0; i < count; i++)
        weights[i] = unrounded(shorts[i], bits, random);
}

static void take_matrix(Square square, const Matrix matrix, Random *random) {
    for (int output = 0; output < WIDTH; output++)
        for (int input = 0; input < WIDTH; input++)
            square[output][input] = unrounded(((const int8_t *)matrix)[matrix_index(output, input)],
                                              NARROW_BITS, random);
}

void model_from_weights(Model *model, const Weights *given, Random *random) {
    /* Layers that are all zero would never learn, so they keep their random start. */
    bool whole = memcmp(given->mixing, (Matrix){0}, sizeof(Matrix)) != 0;
    model_randomise(model, random);
    const int8_t *rows = (const int8_t *)given;
    for (int i = 0; i < MIXING_WEIGHTS; i++)
        ((float *)model)[i] = unrounded(rows[i], NARROW_BITS, random);
    for (int half = 0; half < (whole ? HALVES : 1); half++) {
        for (int group = 0; group < GROUPS; group++)
            take_matrix(model->pooled[half][group], given->pooled[half][group], random);
        for (int row = 0; row < SUMMARY_ROWS; row++)
            take_shorts(model->value_summary[row][half], given->value_summary[row][half], WIDTH,
                        WIDE_BITS, random);
        for (int head = 0; head < HEADS; head++)
            take_shorts(model->value_output[head][half], given->value_output[head][half], WIDTH,
                        WIDE_BITS, random);
    }
    if (!whole)
        return;
    for (int i = 0; i < MIXINGS; i++)
        take_matrix(model->mixing[i], given->mixing[i], random);
    take_shorts((float *)model->gates, (const int16_t *)given->gates, HIDDEN_WEIGHTS - GATE_WEIGHTS,
                GATE_BITS, random);
}
