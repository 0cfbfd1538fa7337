/* The search's two questions, put to the network or, without one, to the hand-written rules: what
 * is a position worth, and which of its actions are promising? */
#ifndef TZAAR_EVAL_EVALUATOR_H
#define TZAAR_EVAL_EVALUATOR_H

#include "eval/handwritten.h"
#include "eval/policy.h"
#include "eval/value.h"

typedef struct {
    Sight sight;
    Features features; /* worked out at most once, for both questions */
    const Position *position;
    const Network *network;
    bool has_features;
} Judge;

HOT_INLINE void judge_init(Judge *judge, const Position *position, const Network *network) {
    sight_init(&judge->sight, position);
    judge->position = position;
    judge->network = network;
    judge->has_features = false;
}

static inline const Features *judge_features(Judge *judge) {
    if (!judge->has_features)
        features_init(&judge->features, judge->position, &judge->sight);
    judge->has_features = true;
    return &judge->features;
}

static inline int judge_value(Judge *judge) {
    if (!judge->network)
        return handwritten_value(judge->position, &judge->sight);
    ValueLayers layers;
    return network_value(judge->network, judge_features(judge), &layers);
}

/* Lists the actions with their promises, and returns their count. */
static __attribute__((noinline, unused)) int judge_actions(Judge *judge, Action *actions,
                                                           int *promises) {
    if (judge->network) {
        PolicyTerms terms;
        return network_policy(judge->network, judge_features(judge), judge->position, &judge->sight,
                              &terms, actions, promises);
    }
    return handwritten_policy(judge->position, &judge->sight, actions, promises);
}

#endif
