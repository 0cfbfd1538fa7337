#include "train/descent_kernel.h"

#include "train/floats.h"

#include <math.h>

/* Within 0.2%, which is plenty for a step size, and vectorises everywhere. */
HOT_INLINE Floats inverse_root(Floats value) {
    Floats guess = (Floats)(0x5f3759df - ((SignedInts)value >> 1));
    return guess * (1.5F - 0.5F * value * guess * guess);
}

/* AdamW, for the tables. */
HOT_INLINE void step_rows(Learner *learner, const Model *gradients, int first, int end, float most,
                          float rate, float decay) {
    /* The tiny terms keep unused rows away from subnormal numbers, which are slow. */
    for (int i = first / PART_FLOATS; i < end / PART_FLOATS; i++) {
        Floats gradient = ((const Floats *)gradients)[i];
        Floats *momentum = (Floats *)&learner->momentum + i;
        Floats *variance = (Floats *)&learner->variance + i;
        Floats *weight = (Floats *)&learner->model + i;
        *momentum = 0.9F * *momentum + 0.1F * gradient + 1e-20F;
        *variance = 0.996F * *variance + 0.004F * gradient * gradient + 1e-7F;
        Floats change = *momentum * inverse_root(*variance) + decay * *weight;
        *weight = within(*weight - rate * change, most);
    }
}

/* Newton-Schulz steps bring every singular value near 1. They must start at no more than that. */
static void orthogonalise(Layer square[WIDTH]) {
    for (int step = 0; step < 5; step++) {
        Layer gram[WIDTH] = {0};
        Layer polynomial[WIDTH] = {0};
        Layer product[WIDTH] = {0};
        layers_add_products(gram, WIDTH, square, true, square, WIDTH);
        layers_add_products(polynomial, WIDTH, gram, false, gram, WIDTH);
        for (int row = 0; row < WIDTH; row++) {
            FOR_UNROLLED (part, LAYER_PARTS)
                polynomial[row].parts[part] =
                    2.0315F * polynomial[row].parts[part] - 4.775F * gram[row].parts[part];
            polynomial[row].at[row] += 3.4445F;
        }
        layers_add_products(product, WIDTH, square, false, polynomial, WIDTH);
        memcpy(square, product, sizeof product);
    }
}

/* Muon, for a matrix: it steps as far along rare directions as along common ones. */
static void step_square(Learner *learner, const Model *gradients, int first, float most, float rate,
                        float decay) {
    enum { COUNT = WIDTH * LAYER_PARTS };
    const Floats *gradient = (const Floats *)gradients + first / PART_FLOATS;
    Floats *momentum = (Floats *)&learner->momentum + first / PART_FLOATS;
    Floats *weight = (Floats *)&learner->model + first / PART_FLOATS;
    Layer square[WIDTH];
    Floats *change = (Floats *)square;
    Floats squares = {0};
    for (int i = 0; i < COUNT; i++) {
        momentum[i] = 0.95F * momentum[i] + gradient[i] + 1e-6F;
        change[i] = 0.95F * momentum[i] + gradient[i];
        squares += change[i] * change[i];
    }
    float total = 1e-9F;
    for (int lane = 0; lane < PART_FLOATS; lane++)
        total += squares[lane];
    for (int i = 0; i < COUNT; i++)
        change[i] *= 1 / sqrtf(total);
    orthogonalise(square);
    for (int i = 0; i < COUNT; i++)
        weight[i] = within(weight[i] - rate * (0.9F * change[i] + decay * weight[i]), most);
}

/* The offset makes a cast, which vectorises, round to the nearest. */
HOT_INLINE int rounded(float weight, int bits) {
    enum { OFFSET = 1 << 15 };
    return (int)(weight * (float)(1 << bits) + ((float)OFFSET + 0.5F)) - OFFSET;
}

static void round_rows(Weights *restrict rows, const Model *restrict model) {
    const float *weights = (const float *)model;
    int8_t *narrow = (int8_t *)rows;
    int16_t *wide = (int16_t *)((char *)rows + offsetof(Weights, gates));
    for (int i = 0; i < MIXING_WEIGHTS; i++)
        narrow[i] = (int8_t)rounded(weights[i], NARROW_BITS);
    for (int i = GATE_WEIGHTS; i < HIDDEN_WEIGHTS; i++)
        wide[i - GATE_WEIGHTS] = (int16_t)rounded(weights[i], GATE_BITS);
    for (int i = HIDDEN_WEIGHTS; i < MODEL_WEIGHTS; i++)
        wide[i - GATE_WEIGHTS] = (int16_t)rounded(weights[i], WIDE_BITS);
}

HOT_INLINE void round_square(Matrix matrix, const float *square) {
    for (int output = 0; output < WIDTH; output++)
        for (int input = 0; input < WIDTH; input++)
            ((int8_t *)matrix)[matrix_index(output, input)] =
                (int8_t)rounded(square[output * WIDTH + input], NARROW_BITS);
}

void THIS_PATH(descend)(Learner *learner, const Model *gradient, float rate, float decay) {
    const float byte_most = (float)INT8_MAX / (1 << NARROW_BITS);
    step_rows(learner, gradient, 0, SUMMARY_WEIGHTS, byte_most, rate, decay);
    /* Thirteen rows of a summary add up to one bias, which kills units if it swings. */
    step_rows(learner, gradient, SUMMARY_WEIGHTS, MIXING_WEIGHTS, byte_most, rate / 4, decay);
    /* A link's two gates must add up to less than 4. */
    for (int first = GATE_WEIGHTS; first < HIDDEN_WEIGHTS; first += GATE_ROWS * WIDTH) {
        int landings = first + LANDING_GATES * WIDTH;
        step_rows(learner, gradient, first, landings, 2.74F, 1.5F * rate, decay);
        step_rows(learner, gradient, landings, first + GATE_ROWS * WIDTH, 1.25F, 1.5F * rate,
                  decay);
    }
    step_rows(learner, gradient, HIDDEN_WEIGHTS, MODEL_WEIGHTS, 8, rate / 6, decay);
    round_rows(&learner->weights, &learner->model);
    Matrix *matrix = (Matrix *)((char *)&learner->weights + offsetof(Weights, mixing));
    for (int first = MIXING_WEIGHTS; first < GATE_WEIGHTS; first += WIDTH * WIDTH) {
        if (first < POOLED_WEIGHTS) /* Muon would grow these until their outputs overflow */
            step_square(learner, gradient, first, byte_most, 1.5F * rate, 6 * decay);
        else /* within 1, two products with pooled inputs always fit a short */
            step_square(learner, gradient, first, 1, 2 * rate, decay);
        round_square(*matrix++, (const float *)&learner->model + first);
    }
    copy_mixing_by_input(&learner->weights);
}
