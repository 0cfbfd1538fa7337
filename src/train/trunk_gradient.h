/* The trunk's forward pass with every layer kept, and its backward pass. The forward pass is the
 * search's own, in integers, so the network learns to live with its rounding. The backward pass is
 * in floating point, as if there had been none. */
#ifndef TZAAR_TRAIN_TRUNK_GRADIENT_H
#define TZAAR_TRAIN_TRUNK_GRADIENT_H

#include "eval/trunk.h"
#include "train/floats.h"
#include "train/model.h"

#define NARROW_UNIT (1.0F / (1 << NARROW_BITS))

/* One sample's way through the network. Layers of floats are by the stacks' numbers, which leave
 * no gaps, and rows are by point. */
typedef struct {
    Position position;
    Sight sight;
    Features features;
    Row units[ROUNDS + 1][LANES];
    WideRow messages[ROUNDS][LANES];
    Layer inputs[LANES]; /* the units that the backward pass has come to */
    Layer errors[LANES]; /* of those; zero past the last stack */
    uint8_t points[LANES];
    uint8_t numbers[LANES];
    uint8_t linked[LANES]; /* a bit for each direction in which the stack sees another */
    int stacks;
    int starts[STACK_CLASSES + 1]; /* the numbers go by class, so the mover's come first */
    const Model *model;
    Model *gradient;
} Pass;

HOT_INLINE void trunk_forward(Pass *pass, const Weights *weights) {
    const Position *position = &pass->position;
    sight_init(&pass->sight, position);
    features_init(&pass->features, position, &pass->sight, &point_classes);
    describe_stacks(pass->units[0], weights, &pass->features, position);
    for (int round = 0; round < ROUNDS; round++) {
        write_messages(pass->messages[round], weights, round, pass->units[round], &pass->features,
                       position);
        read_messages(pass->units[round + 1], pass->units[round], pass->messages[round],
                      weights->gates[round], &pass->features, position);
    }
}

HOT_INLINE void clear_layers(Layer *layers, int stacks) {
    memset(layers, 0, (size_t)(stacks + LAYERS_AT_ONCE - 1) * sizeof *layers);
}

HOT_INLINE Layer layer_of_bytes(const Row *row) {
    typedef uint8_t Units __attribute__((vector_size(PART_FLOATS), may_alias));
    Layer layer;
    FOR_UNROLLED (part, LAYER_PARTS)
        layer.parts[part] =
            NARROW_UNIT * floats_of(__builtin_convertvector(((const Units *)row)[part], Halves));
    return layer;
}

HOT_INLINE Layer layer_of_signed_bytes(const Row *row) {
    typedef int8_t Units __attribute__((vector_size(PART_FLOATS), may_alias));
    Layer layer;
    FOR_UNROLLED (part, LAYER_PARTS)
        layer.parts[part] =
            NARROW_UNIT * floats_of(__builtin_convertvector(((const Units *)row)[part], Halves));
    return layer;
}

HOT_INLINE void take_inputs(Pass *pass, int level) {
    for (int stack = 0; stack < pass->stacks; stack++)
        pass->inputs[stack] = layer_of_bytes(&pass->units[level][pass->points[stack]]);
}

/* Makes ready for the errors of the value and the policy. */
HOT_INLINE void begin_backward(Pass *pass) {
    const Position *position = &pass->position;
    pass->stacks = 0;
    FOR_UNROLLED (kind, STACK_CLASSES) {
        pass->starts[kind] = pass->stacks;
        PointSet members = 0;
        FOR_EACH_PART (part)
            members |= bytes_signs(pass->features.class_of.parts[part] == bytes_all(kind), part);
        FOR_EACH_POINT (point, members & position_occupied(position)) {
            pass->numbers[point] = (uint8_t)pass->stacks;
            unsigned linked = 0;
            FOR_UNROLLED (way, DIRECTIONS)
                linked |= (unsigned)(position->links[way][point] != NO_POINT) << way;
            pass->linked[pass->stacks] = (uint8_t)linked;
            pass->points[pass->stacks++] = (uint8_t)point;
        }
    }
    pass->starts[STACK_CLASSES] = pass->stacks;
    clear_layers(pass->errors, pass->stacks);
    take_inputs(pass, ROUNDS);
}

/* `errors` are of the matrix's outputs, which it gave for the stacks from `first` to before `end`.
 */
OUT_OF_LINE void mixing_backward(Pass *pass, int matrix, const Layer *errors, int first, int end) {
    layers_add_products((Layer *)pass->gradient->mixing[matrix], WIDTH, errors + first, true,
                        pass->inputs + first, end - first);
    layers_add_products(pass->errors + first, end - first, errors + first, false,
                        (const Layer *)pass->model->mixing[matrix], WIDTH);
}

/* An error passes back only through units that are neither rectified nor saturated. */
HOT_INLINE void rectifiers_backward(Pass *pass) {
    for (int stack = 0; stack < pass->stacks; stack++)
        FOR_UNROLLED (part, LAYER_PARTS)
            pass->errors[stack].parts[part] =
                floats_if_between(pass->errors[stack].parts[part], pass->inputs[stack].parts[part],
                                  INT8_MAX * NARROW_UNIT);
}

/* Links are mutual, so a stack finds its message's readers by its own. */
HOT_INLINE void messages_backward(Pass *pass, int round, Layer *errors) {
    const float(*gates)[WIDTH] = pass->model->gates[round];
    float(*gradient)[WIDTH] = pass->gradient->gates[round];
    for (int stack = 0; stack < pass->stacks; stack++) {
        Point point = pass->points[stack];
        Layer message;
        FOR_UNROLLED (part, LAYER_PARTS)
            message.parts[part] = floats_of(((const Halves *)&pass->messages[round][point])[part]) /
                                  (1 << MESSAGE_BITS);
        Layer error = {0};
        layer_add(gradient[BIAS_GATE], &pass->errors[stack]);
        layer_add_product(error.at, gates[OWN_GATE], &pass->errors[stack]);
        layer_add_product(gradient[OWN_GATE], message.at, &pass->errors[stack]);
        for (unsigned ways = pass->linked[stack]; ways; ways &= ways - 1) {
            int way = __builtin_ctz(ways);
            Point reader = pass->position.links[way][point];
            const Features *features = &pass->features;
            int rows[] = {features->gates[opposite(way)].at[reader],
                          first_landing_gate(features, reader) +
                              (uint8_t)features->landings[opposite(way)].at[reader]};
            Layer blame = pass->errors[pass->numbers[reader]];
            FOR_UNROLLED (i, 2) {
                layer_add_product(error.at, gates[rows[i]], &blame);
                layer_add_product(gradient[rows[i]], message.at, &blame);
            }
        }
        errors[stack] = error;
    }
}

HOT_INLINE void trunk_backward(Pass *pass) {
    Layer message_errors[LANES];
    clear_layers(message_errors, pass->stacks);
    rectifiers_backward(pass);
    for (int round = ROUNDS - 1; round >= 0; round--) {
        messages_backward(pass, round, message_errors);
        take_inputs(pass, round);
        for (int kind = 0; kind < STACK_CLASSES; kind++)
            mixing_backward(pass, round * STACK_CLASSES + kind, message_errors, pass->starts[kind],
                            pass->starts[kind + 1]);
        rectifiers_backward(pass);
    }
    const Features *features = &pass->features;
    for (int stack = 0; stack < pass->stacks; stack++) {
        Point point = pass->points[stack];
        const Group *group = &features->groups[features->group_of.at[point]];
        float(*table)[WIDTH] = pass->gradient->stack[side_at(features, point)];
        Layer errors = pass->errors[stack];
        FOR_UNROLLED (feature, STACK_FEATURES)
            layer_add(table[feature_row(features, group, feature, point)], &errors);
    }
}

#endif
