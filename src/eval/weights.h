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
 * log-probability that it is best, up to a constant. */
#ifndef TZAAR_EVAL_WEIGHTS_H
#define TZAAR_EVAL_WEIGHTS_H

#include "eval/calibration.h"

#include <stdint.h>

enum {
    WIDTH = 32,
    ROUNDS = 3,
    HALVES = 2, /* of the hidden layer: one is used as it is, and the other squared */
    SIDES = 2,  /* the mover, then the other */
    GROUPS = SIDES * 3,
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

    /* A round's rows of gates: one for each kind of link, and two for the stack itself. */
    LINKS_PER_STANCE = 15,
    LINKS_PER_SIDE = 4 * LINKS_PER_STANCE,
    OWN_GATE = SIDES * LINKS_PER_SIDE,
    BIAS_GATE, /* for a message that is always 1 */
    GATE_ROWS,

    /* The matrices that mix a stack's units: each round's, and then the policy's. */
    SOURCE_MATRIX = ROUNDS,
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

typedef struct {
    char magic[8];
    uint32_t format;
    uint32_t size; /* of the rest of the file */
    uint64_t checksum;
    uint8_t unused[40]; /* zero; keeps the weights aligned */
} NetworkHeader;

/* As it lies in a file. */
struct Network {
    _Alignas(64) NetworkHeader header;
    int8_t stack[SIDES][STACK_ROWS][WIDTH];
    int8_t policy_summary[SUMMARY_ROWS][WIDTH];
    int8_t policy_action[ACTION_ROWS][WIDTH];
    Matrix mixing[MIXINGS];
    Matrix pooled[HALVES][GROUPS];
    int16_t gates[ROUNDS][GATE_ROWS][WIDTH];
    int16_t value_summary[SUMMARY_ROWS][HALVES][WIDTH];
    int16_t value_output[HEADS][HALVES][WIDTH];
    Calibration calibration;
};

#endif
