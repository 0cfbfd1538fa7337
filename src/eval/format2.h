/* Format 2 of the network, which release 0.2 wrote. All stacks share one matrix in each round,
 * there are no rows for landings, and there are fewer heads and no subnetworks. It becomes a
 * network of today's shape that gives the same scores. */
#ifndef TZAAR_EVAL_FORMAT2_H
#define TZAAR_EVAL_FORMAT2_H

#include "eval/weights.h"

#include <string.h>

enum { OLD_HEADS = 2 * STAGES };

/* What follows the header in its file. */
typedef struct {
    _Alignas(64) int8_t stack[SIDES][STACK_ROWS][WIDTH];
    int8_t policy_summary[SUMMARY_ROWS][WIDTH];
    int8_t policy_action[ACTION_ROWS][WIDTH];
    Matrix rounds[ROUNDS];
    Matrix source, target;
    Matrix pooled[HALVES][GROUPS];
    int16_t gates[ROUNDS][LANDING_GATES][WIDTH];
    int16_t value_summary[SUMMARY_ROWS][HALVES][WIDTH];
    int16_t value_output[OLD_HEADS][HALVES][WIDTH];
    uint16_t curve[32]; /* of winning chances */
} Format2Weights;

/* Formats 1 and 2 have two heads for each stage. */
static inline int old_head(int head) {
    int stacks = 0;
    while (head_of(stacks, head % 2) != head)
        stacks++;
    return 2 * stage_of(stacks) + head % 2;
}

static inline void format2_widen(Weights *weights, const Format2Weights *given) {
    memcpy(weights->stack, given->stack, sizeof given->stack);
    memcpy(weights->policy_summary, given->policy_summary, sizeof given->policy_summary);
    memcpy(weights->policy_action, given->policy_action, sizeof given->policy_action);
    for (int matrix = 0; matrix < SOURCE_MATRIX; matrix++)
        memcpy(weights->mixing[matrix], given->rounds[matrix / STACK_CLASSES], sizeof(Matrix));
    memcpy(weights->mixing[SOURCE_MATRIX], given->source, sizeof(Matrix));
    memcpy(weights->mixing[TARGET_MATRIX], given->target, sizeof(Matrix));
    memcpy(weights->pooled, given->pooled, sizeof given->pooled);
    for (int round = 0; round < ROUNDS; round++)
        memcpy(weights->gates[round], given->gates[round], sizeof *given->gates);
    memcpy(weights->value_summary, given->value_summary, sizeof given->value_summary);
    for (int head = 0; head < HEADS; head++)
        memcpy(weights->value_output[head], given->value_output[old_head(head)],
               sizeof *given->value_output);
}

#endif
