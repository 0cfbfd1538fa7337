/* The network's trunk (weights.h): what the value and the policy both know about each stack. Arrays
 * of rows are by point, and hold nothing of use at empty ones. */
#ifndef TZAAR_EVAL_TRUNK_H
#define TZAAR_EVAL_TRUNK_H

#include "eval/features.h"
#include "eval/mixer.h"

/* The sum of the rows that a stack's features pick from its side's table. */
HOT_INLINE Row stack_sum(const void *table, const Features *features, Point point) {
    const Group *group = &features->groups[(uint8_t)features->group_of.at[point]];
    Row sum = rows_of(table)[feature_row(features, group, 0, point)];
    FOR_UNROLLED (i, STACK_FEATURES - 1)
        row_add(&sum, rows_of(table) + feature_row(features, group, i + 1, point));
    return sum;
}

HOT_INLINE int side_at(const Features *features, Point point) {
    return features->group_of.at[point] >= TYPES;
}

HOT_INLINE void describe_stacks(Row *units, const Network *network, const Features *features,
                                const Position *position) {
    FOR_EACH_POINT (point, position_occupied(position))
        units[point] =
            row_rectified(stack_sum(network->stack[side_at(features, point)], features, point));
}

HOT_INLINE void write_messages(WideRow *messages, const Matrix matrix, const Row *units,
                               const Position *position) {
    Mixer mixer;
    mixer_init(&mixer, matrix);
    FOR_EACH_POINT (point, position_occupied(position))
        messages[point] = mixer_apply(&mixer, &units[point]);
    messages[NO_POINT] = (WideRow){0};
}

HOT_INLINE void add_gated(WideRow *sum, const WideRow *message, const int16_t *gates) {
    FOR_UNROLLED (part, PARTS)
        sum->parts[part] += shorts_scaled(message->parts[part], ((const Shorts *)gates)[part]);
}

/* Each stack adds its own message and its neighbours' to its units, through their gates. `after`
 * may be `before`. */
HOT_INLINE void read_messages(Row *after, const Row *before, const WideRow *messages,
                              const int16_t gates[GATE_ROWS][WIDTH], const Features *features,
                              const Position *position) {
    enum { GATED_BITS = MESSAGE_BITS + GATE_BITS - 15 };
    WideRow bias;
    FOR_UNROLLED (part, PARTS)
        bias.parts[part] = shorts_scaled((Shorts){0} + (1 << MESSAGE_BITS),
                                         ((const Shorts *)gates[BIAS_GATE])[part]);
    FOR_EACH_POINT (point, position_occupied(position)) {
        WideRow sum = bias;
        add_gated(&sum, &messages[point], gates[OWN_GATE]);
        FOR_MANY_LOADS (direction, DIRECTIONS)
            add_gated(&sum, &messages[position->links[direction][point]],
                      gates[(uint8_t)features->gates[direction].at[point]]);
        Row units = row_narrowed(sum, GATED_BITS - NARROW_BITS);
        row_add(&units, &before[point]);
        after[point] = row_rectified(units);
    }
}

HOT_INLINE void network_trunk(Row *units, const Network *network, const Features *features,
                              const Position *position) {
    describe_stacks(units, network, features, position);
    for (int round = 0; round < ROUNDS; round++) {
        WideRow messages[LANES];
        write_messages(messages, network->mixing[round], units, position);
        read_messages(units, units, messages, network->gates[round], features, position);
    }
}

#endif
