/* The network's shape. A feature (features.h) picks one row of a table.
 *
 * Trunk: each stack sums its rows into 32 units. Then, for three rounds, the stacks that see each
 * other exchange messages, which change their units.
 *
 * Value: the units of each side and type are pooled. The six pools and the summary rows feed one
 * hidden layer, and that the score.
 *
 * Policy: an action sums a row from its source's units, one from its target's, its own and the
 * summary's, and rectifies the sum. The even units less the odd ones are its logit: the
 * log-probability that it is best, up to a constant.
 *
 * What matters on a crowded board is not what matters near the end, so the network is three
 * subnetworks of this shape, and the number of stacks picks one. */
#ifndef TZAAR_EVAL_WEIGHTS_H
#define TZAAR_EVAL_WEIGHTS_H

#include "base/integer.h"
#include "eval/calibration.h"

#include <stdint.h>

enum {
    WIDTH = 32,
    ROUNDS = 3,
    HALVES = 2, /* of the hidden layer: one is used as it is, and the other squared */
    SIDES = 2,  /* the mover, then the other */
    GROUPS = SIDES * 3,
    STAGES = 4,
    SUBNETWORKS = 3, /* the last has two stages */
    HEADS = 2 * 8,
    STACK_CLASSES = SIDES * 2, /* of one piece, or taller */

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

    LANDING_ROWS = 4 * 3 * 5 * 2,

    /* A round's rows of gates: one for each kind of link, two for the stack itself, and one for
     * each side's kinds of landing. */
    LINKS_PER_STANCE = 15,
    LINKS_PER_SIDE = 4 * LINKS_PER_STANCE,
    OWN_GATE = SIDES * LINKS_PER_SIDE,
    BIAS_GATE, /* for a message that is always 1 */
    LANDING_GATES,
    GATE_ROWS = LANDING_GATES + SIDES * LANDING_ROWS,

    /* The matrices that mix a stack's units: each round's for each class, and then the policy's. */
    SOURCE_MATRIX = ROUNDS * STACK_CLASSES,
    TARGET_MATRIX,
    MIXINGS,

    /* Fixed point: the bits after the point. */
    NARROW_BITS = 6, /* in bytes */
    WIDE_BITS = 8,   /* in the hidden layer */
    MESSAGE_BITS = 2 * NARROW_BITS,
    GATE_BITS = 13,
    POOL_BITS = 2, /* dropped from a unit, so that a large group seldom fills its pool */
    LOGIT_BITS = NARROW_BITS,
    HIDDEN_MOST = (8 << WIDE_BITS) - 1,
    SQUARED_MOST = (4 << WIDE_BITS) - 1,
};

/* In the order that vectors want: four inputs at a time, for the even outputs and then the odd. */
typedef int8_t Matrix[WIDTH / 4][2][WIDTH / 2][4];

/* Where a Matrix keeps a weight. */
static inline int matrix_index(int output, int input) {
    return ((input / 4 * 2 + output % 2) * (WIDTH / 2) + output / 2) * 4 + input % 4;
}

static inline int stage_of(int stacks) {
    return int_clamp((stacks - 16) / 10, 0, STAGES - 1);
}

static inline int subnetwork_of(int stacks) {
    return int_min(stage_of(stacks), SUBNETWORKS - 1);
}

/* The row that weighs the hidden units. They change fastest near the end, so the first stage has
 * five, for 11 stacks or fewer and then for up to 13, 17, 21 and 25. */
static inline int head_of(int stacks, bool second_action) {
    int late = (stacks > 11) + (stacks > 13) + (stacks > 17) + (stacks > 21);
    return 2 * (late + stage_of(stacks)) + second_action;
}

typedef struct {
    char magic[8];
    uint32_t format;
    uint32_t size; /* of the rest of the file */
    uint64_t checksum;
    uint8_t unused[40]; /* zero; keeps the weights aligned */
} NetworkHeader;

/* Of one subnetwork. */
typedef struct {
    _Alignas(64) int8_t stack[SIDES][STACK_ROWS][WIDTH];
    int8_t policy_summary[SUMMARY_ROWS][WIDTH];
    int8_t policy_action[ACTION_ROWS][WIDTH];
    int8_t policy_landing[LANDING_ROWS][WIDTH];
    Matrix mixing[MIXINGS];
    Matrix pooled[HALVES][GROUPS];
    int16_t gates[ROUNDS][GATE_ROWS][WIDTH];
    int16_t value_summary[SUMMARY_ROWS][HALVES][WIDTH];
    int16_t value_output[HEADS][HALVES][WIDTH];
    /* A copy, for CPUs that cannot multiply bytes. */
    int16_t mixing_by_input[MIXINGS][WIDTH][WIDTH];
} Weights;

/* As it lies in a file. */
struct Network {
    _Alignas(64) NetworkHeader header;
    Weights subnetworks[SUBNETWORKS];
    Calibration calibration;
};

static inline void copy_mixing_by_input(Weights *weights) {
    for (int matrix = 0; matrix < MIXINGS; matrix++)
        for (int input = 0; input < WIDTH; input++)
            for (int output = 0; output < WIDTH; output++)
                weights->mixing_by_input[matrix][input][output] =
                    (int16_t)((const int8_t *)weights->mixing[matrix])[matrix_index(output, input)];
}

#endif
