#include "eval/evaluate_kernel.h"

#include "eval/evaluator.h"

int THIS_PATH(evaluate)(const Position *position, Evaluation evaluation) {
    Evaluator evaluator;
    evaluator_init(&evaluator, position, evaluation_resolve(evaluation));
    return evaluator_value(&evaluator);
}

int THIS_PATH(list_policy)(const Position *position, Evaluation evaluation, Action *actions,
                           int *logits) {
    Evaluator evaluator;
    evaluator_init(&evaluator, position, evaluation_resolve(evaluation));
    return evaluator_actions(&evaluator, actions, logits);
}
