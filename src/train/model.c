#include "train/model.h"

#include <math.h>
#include <stddef.h>

#define INDEX_OF(member) (offsetof(Model, member) / sizeof(float))

_Static_assert(sizeof(Network) == MODEL_WEIGHTS * sizeof(int16_t), "the two differ only in type");

/* Where the network keeps one of the model's weights. */
static size_t network_index(size_t index) {
    if (index < INDEX_OF(pooled) || index >= INDEX_OF(value_output))
        return index;
    size_t input = (index - INDEX_OF(pooled)) / HIDDEN_WIDTH;
    size_t unit = (index - INDEX_OF(pooled)) % HIDDEN_WIDTH;
    return INDEX_OF(pooled) + (input / 2 * HIDDEN_WIDTH + unit) * 2 + input % 2;
}

static float scale(size_t index) {
    return (float)(1 << (index < INDEX_OF(pooled) ? ROW_BITS : WEIGHT_BITS));
}

void model_randomise(Model *model, Random *random) {
    float *weights = (float *)model;
    for (size_t i = 0; i < MODEL_WEIGHTS; i++) {
        float spread = i < INDEX_OF(value_output) ? 0.05F : 0.25F;
        weights[i] = spread * (float)(random_below(random, 2001) - 1000) / 1000;
    }
}

void model_from_network(Model *model, const Network *network) {
    for (size_t i = 0; i < MODEL_WEIGHTS; i++)
        ((float *)model)[i] = (float)((const int16_t *)network)[network_index(i)] / scale(i);
}

void model_to_network(const Model *model, Network *network) {
    for (size_t i = 0; i < MODEL_WEIGHTS; i++) {
        float scaled = fminf(fmaxf(((const float *)model)[i] * scale(i), INT16_MIN), INT16_MAX);
        ((int16_t *)network)[network_index(i)] = (int16_t)lroundf(scaled);
    }
}
