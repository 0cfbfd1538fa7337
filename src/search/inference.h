/* Runs the network of weights.h, in integers. */
#ifndef TZAAR_SEARCH_INFERENCE_H
#define TZAAR_SEARCH_INFERENCE_H

#include "base/words.h"
#include "search/action_features.h"
#include "search/score.h"

enum {
    STACK_PARTS = STACK_WIDTH / PART_WORDS,
    POLICY_PARTS = POLICY_WIDTH / PART_WORDS,
    HIDDEN_PARTS = HIDDEN_WIDTH / PART_INTS,
    PROMISE_MOST = 1 << 13,
};

/* Adds a stack's rows to `sum`. A row of `table` is `parts` long. */
HOT_INLINE void add_stack_rows(Words *sum, int parts, const void *table, const Features *features,
                               const Group *group, Point point) {
    FOR_UNROLLED (feature, STACK_FEATURES) {
        int row = feature_row(features, group, feature, point);
        FOR_UNROLLED (part, parts)
            sum[part] += words_load(table, row * parts + part);
    }
}

HOT_INLINE void add_summary_rows(Words *sum, int parts, const void *table,
                                 const Features *features) {
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        FOR_UNROLLED (part, parts)
            sum[part] += words_load(table, features->summary[feature] * parts + part);
}

HOT_INLINE void pool_group(Words *pooled, const void *table, const Features *features,
                           const Group *group) {
    Words pool[STACK_PARTS] = {0};
    FOR_EACH_POINT (point, group->points) {
        Words stack[STACK_PARTS] = {0};
        add_stack_rows(stack, STACK_PARTS, table, features, group, point);
        FOR_UNROLLED (part, STACK_PARTS)
            pool[part] += words_rectify(stack[part]);
    }
    FOR_UNROLLED (part, STACK_PARTS)
        pooled[part] = pool[part];
}

HOT_INLINE void weigh_pools(Ints hidden[HIDDEN_PARTS], const Network *network,
                            const uint32_t pairs[POOLED_WIDTH / 2]) {
    /* Separate sums keep the multipliers from waiting on each other. */
    enum { CHAINS = HIDDEN_PARTS < 8 ? 8 / HIDDEN_PARTS : 1 };
    Ints sums[CHAINS][HIDDEN_PARTS] = {0};
    for (int pair = 0; pair < POOLED_WIDTH / 2; pair += CHAINS) {
        FOR_UNROLLED (chain, CHAINS) {
            Words inputs = (Words)((Ints){0} + pairs[pair + chain]);
            FOR_UNROLLED (part, HIDDEN_PARTS) {
                Words weights = words_load(network->pooled, (pair + chain) * HIDDEN_PARTS + part);
                sums[chain][part] = words_add_products(sums[chain][part], inputs, weights);
            }
        }
    }
    FOR_UNROLLED (part, HIDDEN_PARTS) {
        hidden[part] = (Ints){0};
        FOR_UNROLLED (chain, CHAINS)
            hidden[part] += sums[chain][part];
    }
}

static inline int network_value(const Network *network, const Features *features) {
    _Alignas(64) uint32_t pooled[POOLED_WIDTH / 2];
    FOR_UNROLLED (group, GROUPS)
        pool_group((Words *)pooled + group * STACK_PARTS, network->value_stack[group / TYPES],
                   features, &features->groups[group]);
    _Alignas(64) int32_t weighed[HIDDEN_WIDTH];
    weigh_pools((Ints *)weighed, network, pooled);
    _Alignas(64) int16_t summary[HIDDEN_WIDTH] = {0};
    add_summary_rows((Words *)summary, HIDDEN_WIDTH / PART_WORDS, network->value_summary, features);

    int64_t output = 0;
    for (int unit = 0; unit < HIDDEN_WIDTH; unit++) {
        int hidden = int_clamp((weighed[unit] >> WEIGHT_BITS) + summary[unit], 0, HIDDEN_MOST);
        output += hidden * network->value_output[features->head][unit];
    }
    int score = (int)(output * SCORE_PER_LOGIT / (1 << (ROW_BITS + WEIGHT_BITS)));
    return int_clamp(score, -SCORE_ESTIMATE_MAX, SCORE_ESTIMATE_MAX);
}

/* The sums that actions share. The summary is part of each source. */
typedef struct {
    Words summary[POLICY_PARTS];
    Words sources[POINTS][POLICY_PARTS];
    Words targets[POINTS][POLICY_PARTS];
} PolicySums;

HOT_INLINE void sum_stacks(Words sums[POINTS][POLICY_PARTS], const Words *start, const void *table,
                           const Features *features, const Group *group, PointSet wanted) {
    FOR_EACH_POINT (point, group->points & wanted) {
        Words sum[POLICY_PARTS];
        FOR_UNROLLED (part, POLICY_PARTS)
            sum[part] = start[part];
        add_stack_rows(sum, POLICY_PARTS, table, features, group, point);
        FOR_UNROLLED (part, POLICY_PARTS)
            sums[point][part] = sum[part];
    }
}

HOT_INLINE int promise_of(const Words *source, const Words *target, const int16_t *row,
                          const int16_t *output) {
    Ints sums = {0};
    FOR_UNROLLED (part, POLICY_PARTS) {
        Words hidden = words_rectify(source[part] + target[part] + words_load(row, part));
        sums = words_add_products(sums, hidden, words_load(output, part));
    }
    return int_clamp(ints_sum(sums) >> (ROW_BITS + WEIGHT_BITS - PROMISE_BITS), -PROMISE_MOST,
                     PROMISE_MOST);
}

/* Lists the actions as moves_generate does, with the promise of each. */
static inline int network_policy(const Network *network, const Features *features,
                                 const Position *position, const Sight *sight, Action *actions,
                                 int *promises) {
    static const Words nothing[POLICY_PARTS];
    bool second = position->phase == PHASE_SECOND;
    PointSet sources[DIRECTIONS];
    PointSet movable = 0;
    FOR_UNROLLED (direction, DIRECTIONS)
        movable |= sources[direction] = sight_sources(sight, direction, second);
    PointSet reachable = sight_prey(sight) | (second ? movable : 0);

    PolicySums sums;
    memset(sums.summary, 0, sizeof sums.summary);
    add_summary_rows(sums.summary, POLICY_PARTS, network->policy_summary, features);
    for (int index = 0; index < GROUPS; index++) {
        const Group *group = &features->groups[index];
        if (index < TYPES)
            sum_stacks(sums.sources, sums.summary, network->policy_source, features, group,
                       movable);
        sum_stacks(sums.targets, nothing, network->policy_target[index / TYPES], features, group,
                   reachable);
    }

    const int16_t *output = network->policy_output[second];
    int count = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        Lanes rows;
        action_rows(&rows, features, position, sight, direction);
        FOR_EACH_POINT (from, sources[direction]) {
            Point to = position->links[direction][from];
            actions[count] = action_move(from, to);
            promises[count++] = promise_of(sums.sources[from], sums.targets[to],
                                           network->policy_action[(uint8_t)rows.at[from]], output);
        }
    }
    if (second) {
        actions[count] = PASS;
        promises[count++] =
            promise_of(sums.summary, nothing, network->policy_action[PASS_ROW], output);
    }
    return count;
}

#endif
