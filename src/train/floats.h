/* Layers in floating point, as vectors of the path's size. */
#ifndef TZAAR_TRAIN_FLOATS_H
#define TZAAR_TRAIN_FLOATS_H

#include "base/lanes.h"
#include "eval/weights.h"

typedef float Floats __attribute__((vector_size(PART_BYTES), may_alias));

enum { PART_FLOATS = PART_BYTES / sizeof(float), LAYER_PARTS = WIDTH / PART_FLOATS };

typedef union __attribute__((may_alias)) {
    Floats parts[LAYER_PARTS];
    float at[WIDTH];
} Layer;

/* As many shorts as Floats has lanes. */
typedef int16_t Halves __attribute__((vector_size(PART_BYTES / 2), may_alias));

HOT_INLINE Floats floats_of(Halves halves) {
    return __builtin_convertvector(__builtin_convertvector(halves, SignedInts), Floats);
}

/* Each value whose `test` is above 0 and below `limit`, and 0 for the others. */
HOT_INLINE Floats floats_if_between(Floats values, Floats tests, float limit) {
    return (Floats)((SignedInts)values & (tests > 0) & (tests < limit));
}

/* A float's size is ordered as its bits are, without the sign. */
HOT_INLINE Floats within(Floats value, float most) {
    SignedInts size = (SignedInts)value & INT32_MAX;
    SignedInts limit = (SignedInts)((Floats){0} + most);
    return (Floats)((SignedInts)value - ((size - limit) & (size > limit)));
}

/* `sum` is any WIDTH floats, aligned as a layer is. */
HOT_INLINE void layer_add(float *sum, const Layer *layer) {
    FOR_UNROLLED (part, LAYER_PARTS)
        ((Floats *)sum)[part] += layer->parts[part];
}

/* Adds the unit-by-unit product of two layers. */
HOT_INLINE void layer_add_product(float *sum, const float *one, const Layer *other) {
    FOR_UNROLLED (part, LAYER_PARTS)
        ((Floats *)sum)[part] += ((const Floats *)one)[part] * other->parts[part];
}

HOT_INLINE void layer_add_multiple(float *sum, float factor, const float *layer) {
    FOR_UNROLLED (part, LAYER_PARTS)
        ((Floats *)sum)[part] += factor * ((const Floats *)layer)[part];
}

enum { LAYERS_AT_ONCE = 8 / LAYER_PARTS };

/* A product of matrices: adds `terms` layers of `right` to each of `count` sums. Term t counts in
 * sum s by left[s][t], or by left[t][s] if it is `transposed`. It reads as far as whole
 * LAYERS_AT_ONCE. */
HOT_INLINE void layers_add_products(Layer *sums, int count, const Layer *left, bool transposed,
                                    const Layer *right, int terms) {
    for (int first = 0; first < count; first += LAYERS_AT_ONCE) {
        Floats block[LAYERS_AT_ONCE][LAYER_PARTS];
        FOR_UNROLLED (i, LAYERS_AT_ONCE)
            FOR_UNROLLED (part, LAYER_PARTS)
                block[i][part] = sums[first + i].parts[part];
        for (int term = 0; term < terms; term++) {
            float factors[LAYERS_AT_ONCE];
            FOR_UNROLLED (i, LAYERS_AT_ONCE)
                factors[i] = transposed ? left[term].at[first + i] : left[first + i].at[term];
            FOR_UNROLLED (part, LAYER_PARTS) {
                Floats floats = right[term].parts[part];
#ifdef PATH_AVX2
                __asm__("" : "+x"(floats)); /* or GCC loads them again for each sum */
#endif
                FOR_UNROLLED (i, LAYERS_AT_ONCE)
                    block[i][part] += factors[i] * floats;
            }
        }
        FOR_UNROLLED (i, LAYERS_AT_ONCE) {
            if (first + i >= count)
                return;
            FOR_UNROLLED (part, LAYER_PARTS)
                sums[first + i].parts[part] = block[i][part];
        }
    }
}

#endif
