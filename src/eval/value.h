/* The network's value (weights.h). */
#ifndef TZAAR_EVAL_VALUE_H
#define TZAAR_EVAL_VALUE_H

#include "eval/features.h"
#include "eval/rows.h"

/* What each layer worked out. Only the trainer looks at it. */
typedef struct {
    Row pools[GROUPS]; /* unsigned */
    _Alignas(LANES) int16_t hidden[HALVES][WIDTH];
} ValueLayers;

/* Drops the lowest `bits` of each unit. */
HOT_INLINE void pool_stacks(Row pools[GROUPS], const Row *units, int bits, const Features *features,
                            const Position *position) {
    Vector kept = (Vector){0} + (int8_t)(INT8_MAX >> bits);
    FOR_UNROLLED (group, GROUPS)
        pools[group] = (Row){0};
    FOR_EACH_POINT (point, position_occupied(position)) {
        Row *pool = &pools[(uint8_t)features->group_of.at[point]];
        FOR_UNROLLED (i, ROW_VECTORS)
            pool->vectors[i] = vector_add_unsigned(
                pool->vectors[i], (Vector)((VectorShorts)units[point].vectors[i] >> bits) & kept);
    }
}

/* `sums` are the even units' and then the odd ones'. One pool's share fits in shorts. */
HOT_INLINE void weigh_pool(SignedInts sums[2 * PARTS], const Matrix matrix, const Row *pool) {
    Shorts shares[2 * PARTS] = {0};
    FOR_MANY_LOADS (quad, WIDTH / 4) {
        Bytes inputs = row_quad(pool, quad);
        FOR_UNROLLED (i, 2 * PARTS)
            shares[i] = shorts_add(shares[i], bytes_products(inputs, bytes_load(matrix[quad], i)));
    }
    FOR_UNROLLED (i, 2 * PARTS)
        sums[i] += shorts_paired(shares[i]);
}

HOT_INLINE WideRow hidden_half(const Weights *weights, int half, const Features *features,
                               const Row *pools) {
    enum { SHIFT = 2 * NARROW_BITS - WIDE_BITS };
    SignedInts sums[2 * PARTS] = {0};
    for (int group = 0; group < GROUPS; group++)
        weigh_pool(sums, weights->pooled[half][group], &pools[group]);
    WideRow hidden;
    FOR_UNROLLED (part, PARTS)
        hidden.parts[part] =
            shorts_interleaved((Ints)(sums[part] >> SHIFT), (Ints)(sums[PARTS + part] >> SHIFT));
    FOR_MANY_LOADS (feature, SUMMARY_FEATURES) {
        const Shorts *row =
            (const Shorts *)weights->value_summary[features->summary[feature]][half];
        FOR_UNROLLED (part, PARTS)
            hidden.parts[part] += row[part];
    }
    return hidden;
}

/* A hidden unit's output: itself in the first half, and half its square in the second. */
HOT_INLINE int16_t hidden_output(int half, int16_t sum) {
    int16_t unit = (int16_t)int_clamp(sum, 0, half ? SQUARED_MOST : HIDDEN_MOST);
    return (int16_t)(half ? unit * unit >> (WIDE_BITS + 1) : unit);
}

OUT_OF_LINE int value_of_pools(const Weights *weights, const Features *features,
                               ValueLayers *layers) {
    int64_t output = 0;
    FOR_UNROLLED (half, HALVES) {
        WideRow hidden = hidden_half(weights, half, features, layers->pools);
        memcpy(layers->hidden[half], &hidden, sizeof hidden);
        /* At most 32 products of 11 bits by 15: it cannot overflow. */
        int share = 0;
        for (int unit = 0; unit < WIDTH; unit++)
            share += hidden_output(half, layers->hidden[half][unit]) *
                     weights->value_output[features->head][half][unit];
        output += share;
    }
    int score = (int)(output * SCORE_PER_LOGIT / (1 << 2 * WIDE_BITS));
    return int_clamp(score, -SCORE_ESTIMATE_MAX, SCORE_ESTIMATE_MAX);
}

HOT_INLINE int network_value(const Weights *weights, const Row *units, const Features *features,
                             const Position *position, ValueLayers *layers) {
    pool_stacks(layers->pools, units, POOL_BITS, features, position);
    return value_of_pools(weights, features, layers);
}

#endif
