/* The network's trunk (weights.h): what the value and the policy both know about each stack. Arrays
 * of rows are by point, and hold nothing of use at empty ones. */
#ifndef TZAAR_EVAL_TRUNK_H
#define TZAAR_EVAL_TRUNK_H

#include "eval/encoder.h"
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

HOT_INLINE void describe_stacks(Row *units, const Weights *weights, const Features *features,
                                const Position *position) {
    FOR_EACH_POINT (point, position_occupied(position))
        units[point] =
            row_rectified(stack_sum(weights->stack[side_at(features, point)], features, point));
}

HOT_INLINE void write_messages(WideRow *messages, const Weights *weights, int round,
                               const Row *units, const Features *features,
                               const Position *position) {
    FOR_EACH_POINT (point, position_occupied(position)) {
        size_t matrix = (size_t)round * STACK_CLASSES + (uint8_t)features->class_of.at[point];
        messages[point] = mixed_row(weights, matrix, &units[point]);
    }
    messages[NO_POINT] = (WideRow){0};
}

HOT_INLINE Shorts gates_at(const int16_t *gates, int part) {
    return ((const Shorts *)gates)[part];
}

HOT_INLINE int first_landing_gate(const Features *features, Point point) {
    return LANDING_GATES + side_at(features, point) * LANDING_ROWS;
}

/* Each stack adds its own message and its neighbours' to its units, through their gates. `after`
 * may be `before`. */
HOT_INLINE void read_messages(Row *after, const Row *before, const WideRow *messages,
                              const int16_t gates[GATE_ROWS][WIDTH], const Features *features,
                              const Position *position) {
    enum { GATED_BITS = MESSAGE_BITS + GATE_BITS - 15 };
    WideRow bias;
    FOR_UNROLLED (part, PARTS)
        bias.parts[part] =
            shorts_scaled((Shorts){0} + (1 << MESSAGE_BITS), gates_at(gates[BIAS_GATE], part));
    FOR_EACH_POINT (point, position_occupied(position)) {
        WideRow sum = bias;
        FOR_UNROLLED (part, PARTS)
            sum.parts[part] +=
                shorts_scaled(messages[point].parts[part], gates_at(gates[OWN_GATE], part));
        const int16_t(*landings)[WIDTH] = gates + first_landing_gate(features, point);
        FOR_MANY_LOADS (direction, DIRECTIONS) {
            const WideRow *message = &messages[position->links[direction][point]];
            const int16_t *of_link = gates[(uint8_t)features->gates[direction].at[point]];
            const int16_t *of_landing = landings[(uint8_t)features->landings[direction].at[point]];
            FOR_UNROLLED (part, PARTS)
                sum.parts[part] += shorts_scaled(
                    message->parts[part], gates_at(of_link, part) + gates_at(of_landing, part));
        }
        Row units = row_narrowed(sum, GATED_BITS - NARROW_BITS);
        row_add(&units, &before[point]);
        after[point] = row_rectified(units);
    }
}

HOT_INLINE void network_trunk(Row *units, const Weights *weights, const Features *features,
                              const Position *position) {
    describe_stacks(units, weights, features, position);
    for (int round = 0; round < ROUNDS; round++) {
        WideRow messages[LANES];
        write_messages(messages, weights, round, units, features, position);
        read_messages(units, units, messages, weights->gates[round], features, position);
    }
}

#endif
