#include "train/descent_kernel.h"

#include "train/floats.h"

typedef int32_t Wholes __attribute__((vector_size(PART_BYTES)));

/* Within 0.2%, which is plenty for a step size, and vectorises everywhere. */
HOT_INLINE Floats inverse_root(Floats value) {
    Floats guess = (Floats)(0x5f3759df - ((Wholes)value >> 1));
    return guess * (1.5F - 0.5F * value * guess * guess);
}

/* A float's size is ordered as its bits are, without the sign. */
HOT_INLINE Floats within(Floats value, float most) {
    Wholes size = (Wholes)value & INT32_MAX;
    Wholes limit = (Wholes)((Floats){0} + most);
    return (Floats)((Wholes)value - ((size - limit) & (size > limit)));
}

HOT_INLINE void step(Learner *learner, int first, int end, float most, float rate, float decay) {
    /* The tiny terms keep unused rows away from subnormal numbers, which are slow. */
    for (int i = first / PART_FLOATS; i < end / PART_FLOATS; i++) {
        Floats *gradient = (Floats *)&learner->gradient + i;
        Floats *momentum = (Floats *)&learner->momentum + i;
        Floats *variance = (Floats *)&learner->variance + i;
        Floats *weight = (Floats *)&learner->model + i;
        *momentum = 0.9F * *momentum + 0.1F * *gradient + 1e-20F;
        *variance = 0.998F * *variance + 0.002F * *gradient * *gradient + 1e-7F;
        Floats change = *momentum * inverse_root(*variance) + decay * *weight;
        *weight = within(*weight - rate * change, most);
        *gradient = (Floats){0};
    }
}

/* The offset makes a cast, which vectorises, round to the nearest. */
HOT_INLINE int rounded(float weight, int bits) {
    enum { OFFSET = 1 << 12 };
    return (int)(weight * (float)(1 << bits) + ((float)OFFSET + 0.5F)) - OFFSET;
}

static void quantise(int8_t *restrict narrow, int16_t *restrict wide,
                     const float *restrict weights) {
    for (int i = 0; i < NARROW_WEIGHTS; i++)
        narrow[i] = (int8_t)rounded(weights[i], NARROW_BITS);
    for (int i = 0; i < MODEL_WEIGHTS - NARROW_WEIGHTS; i++)
        wide[i] = (int16_t)rounded(weights[NARROW_WEIGHTS + i], WIDE_BITS);
}

void THIS_PATH(descend)(Learner *learner, float rate, float decay) {
    step(learner, 0, ROW_WEIGHTS, (float)INT8_MAX / (1 << NARROW_BITS), rate, decay);
    /* Within 1, two products with pooled inputs always fit a short. */
    step(learner, ROW_WEIGHTS, NARROW_WEIGHTS, 1, rate, decay);
    step(learner, NARROW_WEIGHTS, MODEL_WEIGHTS, 8, rate, decay);
    int8_t *narrow = (int8_t *)&learner->network;
    quantise(narrow, (int16_t *)(narrow + NARROW_WEIGHTS), (const float *)&learner->model);
}
