/* The network's shape. It has two halves, which read the same features (features.h) through tables
 * of their own. A feature picks one row of a table.
 *
 * Value: each stack sums its rows and rectifies the sum, so it is judged together with its
 * neighbours. The stacks of each side and type are pooled. The six pools and the summary rows feed
 * one hidden layer, and that the score.
 *
 * Policy: an action sums the rows of its source, its target, itself and the summary, rectifies the
 * sum, and weighs it into the action's promise: its log-probability of being best, up to a
 * constant.
 */
#ifndef TZAAR_SEARCH_WEIGHTS_H
#define TZAAR_SEARCH_WEIGHTS_H

#include "search/network.h"

#include <stdint.h>

#ifndef STACK_WIDTH
#define STACK_WIDTH 32
#endif
#ifndef HIDDEN_WIDTH
#define HIDDEN_WIDTH 32
#endif
#ifndef POLICY_WIDTH
#define POLICY_WIDTH 32
#endif

enum {
    SIDES = 2, /* the mover, then the other */
    GROUPS = SIDES * 3,
    POOLED_WIDTH = GROUPS * STACK_WIDTH,
    STAGES = 4,
    HEADS = 2 * STAGES,

    /* One side's rows for a stack, each kind after the last. */
    STANDING_ROWS = 0,
    TACTICS_ROWS = STANDING_ROWS + 8 * 30,
    PLACE_ROWS = TACTICS_ROWS + 2 * 4 * 54,
    SCREEN_ROWS = PLACE_ROWS + STAGES * 24,
    NEIGHBOUR_ROWS = SCREEN_ROWS + 60,
    STACK_ROWS = NEIGHBOUR_ROWS + 256,

    /* Rows for the position as a whole. */
    GROUP_ROWS = 0,
    TOTAL_ROWS = GROUP_ROWS + GROUPS * 8 * 30,
    RACE_ROWS = TOTAL_ROWS + SIDES * 3 * 32,
    SUMMARY_ROWS = RACE_ROWS + 3 * 13,

    PASS_ROW = 2 * 120,
    ACTION_ROWS = PASS_ROW + 1,

    /* Fixed point: the bits after the point. */
    ROW_BITS = 8,
    WEIGHT_BITS = 10,
    PROMISE_BITS = 6,
    HIDDEN_MOST = (8 << ROW_BITS) - 1,
};

/* A macro, as the trainer keeps the same weights in floating point. Rows come first, in ROW_BITS,
 * and from `pooled` on the rest, in WEIGHT_BITS. */
#define NETWORK_WEIGHTS(Number)                                                                    \
    _Alignas(64) Number value_stack[SIDES][STACK_ROWS][STACK_WIDTH];                               \
    Number value_summary[SUMMARY_ROWS][HIDDEN_WIDTH];                                              \
    Number policy_source[STACK_ROWS][POLICY_WIDTH];                                                \
    Number policy_target[SIDES][STACK_ROWS][POLICY_WIDTH];                                         \
    Number policy_summary[SUMMARY_ROWS][POLICY_WIDTH];                                             \
    Number policy_action[ACTION_ROWS][POLICY_WIDTH];                                               \
    Number pooled[POOLED_WIDTH * HIDDEN_WIDTH];                                                    \
    Number value_output[HEADS][HIDDEN_WIDTH];                                                      \
    Number policy_output[2][POLICY_WIDTH]

/* Here `pooled` is [POOLED_WIDTH / 2][HIDDEN_WIDTH][2], as vectors multiply inputs in pairs. */
struct Network {
    NETWORK_WEIGHTS(int16_t);
};

#endif
