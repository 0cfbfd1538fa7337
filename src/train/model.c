#include "train/model.h"

_Static_assert(sizeof(Network) == NARROW_WEIGHTS + 2 * (MODEL_WEIGHTS - NARROW_WEIGHTS),
               "neither has padding");

/* From -1 to 1. */
static float noise(Random *random) {
    return (float)(random_below(random, 2001) - 1000) / 1000;
}

void model_randomise(Model *model, Random *random) {
    float *weights = (float *)model;
    for (size_t i = 0; i < MODEL_WEIGHTS; i++)
        weights[i] = noise(random) * (i < MODEL_WEIGHTS - HEADS * WIDTH ? 0.05F : 0.25F);
}

void model_from_network(Model *model, const Network *network, Random *random) {
    const int8_t *narrow = (const int8_t *)network;
    const int16_t *wide = (const int16_t *)(narrow + NARROW_WEIGHTS);
    float *weights = (float *)model;
    for (size_t i = 0; i < MODEL_WEIGHTS; i++) {
        float unrounding = 0.45F * noise(random);
        weights[i] = i < NARROW_WEIGHTS
                         ? ((float)narrow[i] + unrounding) / (1 << NARROW_BITS)
                         : ((float)wide[i - NARROW_WEIGHTS] + unrounding) / (1 << WIDE_BITS);
    }
}
