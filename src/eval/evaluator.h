/* The search's two questions, put to the network or to the hand-written rules: what
 * is a position worth, and which of its actions are likely to be best? */
#ifndef TZAAR_EVAL_EVALUATOR_H
#define TZAAR_EVAL_EVALUATOR_H

#include "eval/handwritten.h"
#include "eval/policy.h"
#include "eval/value.h"

typedef struct {
    Sight sight;
    Features features; /* worked out at most once, for both questions */
    const Position *position;
    Evaluation evaluation;
    bool has_features;
} Evaluator;

/* The evaluation must be resolved. */
HOT_LEAF void evaluator_init(Evaluator *evaluator, const Position *position,
                             Evaluation evaluation) {
    sight_init(&evaluator->sight, position);
    evaluator->position = position;
    evaluator->evaluation = evaluation;
    evaluator->has_features = false;
}

HOT_LEAF const Features *evaluator_features(Evaluator *evaluator) {
    if (!evaluator->has_features)
        features_init(&evaluator->features, evaluator->position, &evaluator->sight);
    evaluator->has_features = true;
    return &evaluator->features;
}

HOT_LEAF int evaluator_value(Evaluator *evaluator) {
    if (evaluator->evaluation.handwritten)
        return handwritten_value(evaluator->position, &evaluator->sight);
    ValueLayers layers;
    return network_value(evaluator->evaluation.network, evaluator_features(evaluator), &layers);
}

/* Lists the actions with their logits, and returns their count. */
OUT_OF_LINE int evaluator_actions(Evaluator *evaluator, Action *actions, int *logits) {
    if (!evaluator->evaluation.handwritten) {
        PolicyTerms terms;
        return network_policy(evaluator->evaluation.network, evaluator_features(evaluator),
                              evaluator->position, &evaluator->sight, &terms, actions, logits);
    }
    return handwritten_policy(evaluator->position, &evaluator->sight, actions, logits);
}

#endif
