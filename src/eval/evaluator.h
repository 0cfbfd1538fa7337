/* The search's two questions, put to the network or to the hand-written rules: what
 * is a position worth, and which of its actions are likely to be best? */
#ifndef TZAAR_EVAL_EVALUATOR_H
#define TZAAR_EVAL_EVALUATOR_H

#include "eval/handwritten.h"
#include "eval/policy.h"
#include "eval/value.h"

typedef struct {
    Sight sight;
    Features features; /* these two are worked out at most once, for both questions */
    Row units[LANES];
    const Position *position;
    Evaluation evaluation;
    bool has_features;
    bool has_units;
} Evaluator;

/* The evaluation must be resolved. */
HOT_LEAF void evaluator_init(Evaluator *evaluator, const Position *position,
                             Evaluation evaluation) {
    sight_init(&evaluator->sight, position);
    evaluator->position = position;
    evaluator->evaluation = evaluation;
    evaluator->has_features = evaluator->has_units = false;
}

OUT_OF_LINE void evaluator_find_features(Evaluator *evaluator) {
    if (!evaluator->has_features)
        features_init(&evaluator->features, evaluator->position, &evaluator->sight);
    evaluator->has_features = true;
}

OUT_OF_LINE void evaluator_find_units(Evaluator *evaluator) {
    if (evaluator->has_units)
        return;
    evaluator_find_features(evaluator);
    network_trunk(evaluator->units, evaluator->evaluation.network, &evaluator->features,
                  evaluator->position);
    evaluator->has_units = true;
}

HOT_LEAF int evaluator_value(Evaluator *evaluator) {
    if (evaluator->evaluation.handwritten)
        return handwritten_value(evaluator->position, &evaluator->sight);
    ValueLayers layers;
    evaluator_find_units(evaluator);
    return network_value(evaluator->evaluation.network, evaluator->units, &evaluator->features,
                         evaluator->position, &layers);
}

/* Lists the actions with their logits, and returns their count. */
OUT_OF_LINE int evaluator_actions(Evaluator *evaluator, Action *actions, int *logits) {
    if (!evaluator->evaluation.handwritten) {
        PolicyTerms terms;
        evaluator_find_units(evaluator);
        return network_policy(evaluator->evaluation.network, evaluator->units, &evaluator->features,
                              evaluator->position, &evaluator->sight, &terms, actions, logits);
    }
    return handwritten_policy(evaluator->position, &evaluator->sight, actions, logits);
}

#endif
