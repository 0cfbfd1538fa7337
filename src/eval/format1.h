/* Format 1 of the network, which release 0.1 wrote. It has no rounds and one hidden half, it pools
 * whole units, and its policy sums rows of its own. Such a file gives the scores that it always
 * gave. */
#ifndef TZAAR_EVAL_FORMAT1_H
#define TZAAR_EVAL_FORMAT1_H

#include "eval/format2.h"
#include "eval/policy.h"
#include "eval/value.h"

typedef struct {
    int8_t source[STACK_ROWS][WIDTH];
    int8_t target[SIDES][STACK_ROWS][WIDTH];
} PolicyTables;

/* What follows the header in its file. */
typedef struct {
    _Alignas(64) int8_t stack[SIDES][STACK_ROWS][WIDTH];
    PolicyTables tables;
    int8_t policy_summary[SUMMARY_ROWS][WIDTH];
    int8_t policy_action[ACTION_ROWS][WIDTH];
    Matrix pooled[GROUPS];
    int16_t value_summary[SUMMARY_ROWS][WIDTH];
    int16_t value_output[OLD_HEADS][WIDTH];
} Format1Weights;

/* How it is held in memory. The subnetworks are alike, and the weights that it lacks are zero. */
typedef struct {
    Network network;
    PolicyTables tables;
} WidenedNetwork;

static inline bool is_format1(const Network *network) {
    return network->header.format == 1;
}

static inline void format1_widen(Weights *weights, const Format1Weights *given) {
    memcpy(weights->stack, given->stack, sizeof given->stack);
    memcpy(weights->policy_summary, given->policy_summary, sizeof given->policy_summary);
    memcpy(weights->policy_action, given->policy_action, sizeof given->policy_action);
    memcpy(weights->pooled, given->pooled, sizeof given->pooled);
    for (int row = 0; row < SUMMARY_ROWS; row++)
        memcpy(weights->value_summary[row], given->value_summary[row], sizeof(int16_t[WIDTH]));
    for (int head = 0; head < HEADS; head++)
        memcpy(weights->value_output[head], given->value_output[old_head(head)],
               sizeof(int16_t[WIDTH]));
}

OUT_OF_LINE int format1_value(const Weights *weights, const Features *features,
                              const Position *position) {
    Row units[LANES];
    ValueLayers layers;
    describe_stacks(units, weights, features, position);
    pool_stacks(layers.pools, units, 0, features, position);
    return value_of_pools(weights, features, &layers);
}

OUT_OF_LINE int format1_policy(const Network *network, const Features *features,
                               const Position *position, const Sight *sight, Action *actions,
                               int *logits) {
    const PolicyTables *tables = &((const WidenedNetwork *)network)->tables;
    PolicyTerms terms;
    prepare_terms(&terms, network->subnetworks, features, position, sight);
    FOR_EACH_POINT (point, terms.source_points)
        terms.sources[point] = stack_sum(tables->source, features, point);
    FOR_EACH_POINT (point, terms.target_points)
        terms.targets[point] = stack_sum(tables->target[side_at(features, point)], features, point);
    return list_logits(&terms, network->subnetworks, position, actions, logits);
}

#endif
