/* The network's value half (weights.h). */
#ifndef TZAAR_EVAL_VALUE_H
#define TZAAR_EVAL_VALUE_H

#include "eval/score.h"
#include "eval/stack_rows.h"

enum { HIDDEN_PARTS = WIDTH * sizeof(int16_t) / PART_BYTES };

/* What each layer worked out. Only the trainer looks at it. */
typedef struct {
    Row pools[GROUPS]; /* unsigned */
    _Alignas(LANES) int16_t hidden[WIDTH];
} ValueLayers;

HOT_INLINE Row pool_group(const void *table, const Features *features, const Group *group) {
    GroupRows rows = group_rows(table, group);
    Row pool = {0};
    FOR_EACH_POINT (point, group->points) {
        Row stack = stack_sum(&rows, features, point);
        FOR_UNROLLED (i, ROW_VECTORS)
            pool.vectors[i] =
                vector_add_unsigned(pool.vectors[i], vector_rectify(stack.vectors[i]));
    }
    return pool;
}

/* `sums` are the even units' and then the odd ones'. One pool's share fits in shorts. */
HOT_INLINE void weigh_pool(SignedInts sums[2 * HIDDEN_PARTS], const Bytes *weights,
                           const Row *pool) {
    Shorts shares[2 * HIDDEN_PARTS] = {0};
    FOR_MANY_LOADS (quad, WIDTH / 4) {
        uint32_t inputs = 0;
        memcpy(&inputs, (const uint8_t *)pool + sizeof inputs * (size_t)quad, sizeof inputs);
        FOR_UNROLLED (i, 2 * HIDDEN_PARTS)
            shares[i] =
                shorts_add(shares[i], bytes_products((Bytes)((Ints){0} + inputs), *weights++));
    }
    FOR_UNROLLED (i, 2 * HIDDEN_PARTS)
        sums[i] += shorts_paired(shares[i]);
}

HOT_INLINE void weigh_pools(Shorts units[HIDDEN_PARTS], const Network *network, const Row *pools) {
    enum { SHIFT = 2 * NARROW_BITS - WIDE_BITS };
    SignedInts sums[2 * HIDDEN_PARTS] = {0};
    for (size_t group = 0; group < GROUPS; group++)
        weigh_pool(sums, (const Bytes *)network->pooled[group * WIDTH / 4], &pools[group]);
    FOR_UNROLLED (i, HIDDEN_PARTS) {
        Ints even = (Ints)(sums[i] >> SHIFT);
        Ints odd = (Ints)(sums[HIDDEN_PARTS + i] >> SHIFT);
        units[i] = (Shorts)((even & 0xffffU) | odd << 16);
    }
}

HOT_INLINE int network_value(const Network *network, const Features *features,
                             ValueLayers *layers) {
    FOR_MANY_LOADS (group, GROUPS)
        layers->pools[group] =
            pool_group(network->value_stack[group / TYPES], features, &features->groups[group]);
    Shorts units[HIDDEN_PARTS];
    weigh_pools(units, network, layers->pools);
    FOR_MANY_LOADS (feature, SUMMARY_FEATURES)
        FOR_UNROLLED (i, HIDDEN_PARTS)
            units[i] += ((const Shorts *)network->value_summary[features->summary[feature]])[i];
    memcpy(layers->hidden, units, sizeof units);

    /* At most 32 products of 11 bits by 15: it cannot overflow. */
    int output = 0;
    for (int unit = 0; unit < WIDTH; unit++) {
        int16_t hidden = (int16_t)int_clamp(layers->hidden[unit], 0, HIDDEN_MOST);
        output += hidden * network->value_output[features->head][unit];
    }
    int score = (int)((int64_t)output * SCORE_PER_LOGIT / (1 << 2 * WIDE_BITS));
    return int_clamp(score, -SCORE_ESTIMATE_MAX, SCORE_ESTIMATE_MAX);
}

#endif
