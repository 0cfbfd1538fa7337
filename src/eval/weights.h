/* The network's shape. It has two halves, which read the same features (features.h) through tables
 * of their own. A feature picks one row of a table.
 *
 * Value: each stack sums its rows and rectifies the sum, so it is judged together with its
 * neighbours. The stacks of each side and type are pooled. The six pools and the summary rows feed
 * one hidden layer, and that the score.
 *
 * Policy: an action sums the rows of its source, its target, itself and the summary, and rectifies
 * the sum. The even units less the odd ones are its logit: the log-probability that it is best,
 * up to a constant. */
#ifndef TZAAR_EVAL_WEIGHTS_H
#define TZAAR_EVAL_WEIGHTS_H

#include "eval/network.h"

#include <stdint.h>

enum {
    WIDTH = 32, /* of every layer */
    SIDES = 2,  /* the mover, then the other */
    GROUPS = SIDES * 3,
    POOLED_QUADS = GROUPS * WIDTH / 4,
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

    /* Fixed point: the bits after the point, in bytes and in shorts. */
    NARROW_BITS = 6,
    WIDE_BITS = 8,
    LOGIT_BITS = NARROW_BITS,
    HIDDEN_MOST = (8 << WIDE_BITS) - 1,
};

/* A macro, as the trainer keeps the same weights in floating point. `pooled` is in the order that
 * vectors want: four inputs at a time, for the even units and then for the odd ones. */
#define NETWORK_WEIGHTS(Narrow, Wide)                                                              \
    _Alignas(64) Narrow value_stack[SIDES][STACK_ROWS][WIDTH];                                     \
    Narrow policy_source[STACK_ROWS][WIDTH];                                                       \
    Narrow policy_target[SIDES][STACK_ROWS][WIDTH];                                                \
    Narrow policy_summary[SUMMARY_ROWS][WIDTH];                                                    \
    Narrow policy_action[ACTION_ROWS][WIDTH];                                                      \
    Narrow pooled[POOLED_QUADS][2][WIDTH / 2][4];                                                  \
    Wide value_summary[SUMMARY_ROWS][WIDTH];                                                       \
    Wide value_output[HEADS][WIDTH]

struct Network {
    NETWORK_WEIGHTS(int8_t, int16_t);
};

#endif
