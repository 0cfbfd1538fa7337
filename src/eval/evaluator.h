/* The search's two questions, put to the network or to the hand-written rules: what is a position
 * worth, and which of its actions are likely to be best? */
#ifndef TZAAR_EVAL_EVALUATOR_H
#define TZAAR_EVAL_EVALUATOR_H

#include "eval/format1.h"
#include "eval/handwritten.h"

typedef struct {
    Sight sight;
    Features features;
    Row units[LANES]; /* worked out at most once, for both questions */
    bool has_units;
    const Position *position;
    const Network *network; /* null for the hand-written rules */
    const Weights *weights; /* its subnetwork for the position */
} Evaluator;

/* For a position whose points have been renumbered. The evaluation must be resolved. */
OUT_OF_LINE void evaluator_init_with(Evaluator *evaluator, const Position *position,
                                     const Lanes *classes, Evaluation evaluation) {
    sight_init(&evaluator->sight, position);
    evaluator->has_units = false;
    evaluator->position = position;
    evaluator->network = evaluation.handwritten ? NULL : evaluation.network;
    if (!evaluator->network)
        return;
    int stacks = set_size(position_occupied(position));
    evaluator->weights = &evaluator->network->subnetworks[subnetwork_of(stacks)];
    features_init(&evaluator->features, position, &evaluator->sight, classes);
}

HOT_INLINE void evaluator_init(Evaluator *evaluator, const Position *position,
                               Evaluation evaluation) {
    evaluator_init_with(evaluator, position, &point_classes, evaluation);
}

OUT_OF_LINE void evaluator_find_units(Evaluator *evaluator) {
    if (!evaluator->has_units && !is_format1(evaluator->network))
        network_trunk(evaluator->units, evaluator->weights, &evaluator->features,
                      evaluator->position);
    evaluator->has_units = true;
}

HOT_LEAF int evaluator_value(Evaluator *evaluator) {
    const Network *network = evaluator->network;
    const Position *position = evaluator->position;
    if (!network)
        return handwritten_value(position, &evaluator->sight);
    evaluator_find_units(evaluator);
    if (is_format1(network))
        return format1_value(evaluator->weights, &evaluator->features, position);
    ValueLayers layers;
    return network_value(evaluator->weights, evaluator->units, &evaluator->features, position,
                         &layers);
}

/* Lists the actions with their logits, and returns their count. */
OUT_OF_LINE int evaluator_actions(Evaluator *evaluator, Action *actions, int *logits) {
    const Network *network = evaluator->network;
    const Position *position = evaluator->position;
    const Sight *sight = &evaluator->sight;
    if (!network)
        return handwritten_policy(position, sight, actions, logits);
    evaluator_find_units(evaluator);
    if (is_format1(network))
        return format1_policy(network, &evaluator->features, position, sight, actions, logits);
    PolicyTerms terms;
    return network_policy(evaluator->weights, evaluator->units, &evaluator->features, position,
                          sight, &terms, actions, logits);
}

#endif
