/* The network of search/inference.h in floating point, forwards and backwards. */
#include "train/gradient_kernel.h"

#include "search/action_features.h"

#include <math.h>

typedef float Floats __attribute__((vector_size(PART_BYTES), may_alias));
typedef int32_t Mask __attribute__((vector_size(PART_BYTES)));

enum { PART_FLOATS = PART_BYTES / 4 };

#define FOR_EACH_VECTOR(index, width) FOR_UNROLLED (index, (width) / PART_FLOATS)
#define VECTORS(numbers) ((Floats *)(numbers))
#define HIDDEN_LIMIT ((float)HIDDEN_MOST / (1 << ROW_BITS))

/* A position, with the rows that each stack picks. */
typedef struct {
    Position position;
    Sight sight;
    Features features;
    int rows[POINTS][STACK_FEATURES];
} Inputs;

HOT_INLINE Floats where_positive(Floats condition, Floats value) {
    return (Floats)((Mask)value & (condition > 0));
}

HOT_INLINE float sum_of(Floats floats) {
    FOR_UNROLLED (halving, __builtin_ctz(PART_FLOATS)) {
        Floats shifted = {0};
        int half = PART_FLOATS >> (halving + 1);
        memcpy(&shifted, (const float *)&floats + half, (size_t)half * sizeof(float));
        floats += shifted;
    }
    return floats[0];
}

/* sum = the given rows of a table, added up. */
HOT_INLINE void gather(float *sum, const void *table, int width, const int *rows, int count) {
    FOR_EACH_VECTOR (i, width) {
        Floats total = {0};
        FOR_UNROLLED (row, count)
            total += ((const Floats *)table)[rows[row] * (width / PART_FLOATS) + i];
        VECTORS(sum)[i] = total;
    }
}

/* Adds `change` to each of the given rows. */
HOT_INLINE void scatter(const float *change, void *table, int width, const int *rows, int count) {
    FOR_EACH_VECTOR (i, width) {
        Floats part = ((const Floats *)change)[i];
        FOR_UNROLLED (row, count)
            VECTORS(table)[rows[row] * (width / PART_FLOATS) + i] += part;
    }
}

static void inputs_init(Inputs *inputs, const TrainingSample *sample) {
    Layout layout = sample_layout(sample);
    position_restore(&inputs->position, &layout);
    sight_init(&inputs->sight, &inputs->position);
    features_init(&inputs->features, &inputs->position, &inputs->sight);
    for (int index = 0; index < GROUPS; index++) {
        const Group *group = &inputs->features.groups[index];
        FOR_EACH_POINT (point, group->points)
            FOR_UNROLLED (feature, STACK_FEATURES)
                inputs->rows[point][feature] =
                    feature_row(&inputs->features, group, feature, point);
    }
}

/* What the value half worked out, which its gradient needs again. */
typedef struct {
    _Alignas(64) float stacks[POINTS][STACK_WIDTH];
    float pooled[POOLED_WIDTH];
    float hidden[HIDDEN_WIDTH];
} ValuePass;

static float value_forward(ValuePass *pass, const Model *model, const Inputs *inputs) {
    const Features *features = &inputs->features;
    memset(pass->pooled, 0, sizeof pass->pooled);
    for (int group = 0; group < GROUPS; group++) {
        FOR_EACH_POINT (point, features->groups[group].points) {
            float *stack = pass->stacks[point];
            gather(stack, model->value_stack[group / TYPES], STACK_WIDTH, inputs->rows[point],
                   STACK_FEATURES);
            FOR_EACH_VECTOR (i, STACK_WIDTH)
                VECTORS(pass->pooled + group * STACK_WIDTH)
                [i] += where_positive(VECTORS(stack)[i], VECTORS(stack)[i]);
        }
    }
    gather(pass->hidden, model->value_summary, HIDDEN_WIDTH, features->summary, SUMMARY_FEATURES);
    Floats weighed[HIDDEN_WIDTH / PART_FLOATS] = {0};
    for (int input = 0; input < POOLED_WIDTH; input++)
        FOR_EACH_VECTOR (i, HIDDEN_WIDTH)
            weighed[i] += pass->pooled[input] * VECTORS(model->pooled + input * HIDDEN_WIDTH)[i];
    Floats output = {0};
    FOR_EACH_VECTOR (i, HIDDEN_WIDTH) {
        Floats hidden = VECTORS(pass->hidden)[i] + weighed[i];
        hidden = where_positive(hidden, hidden);
        hidden -= where_positive(hidden - HIDDEN_LIMIT, hidden - HIDDEN_LIMIT);
        VECTORS(pass->hidden)[i] = hidden;
        output += hidden * VECTORS(model->value_output[features->head])[i];
    }
    return sum_of(output);
}

static void value_backward(const ValuePass *pass, const Model *model, Model *gradient,
                           const Inputs *inputs, float error) {
    const Features *features = &inputs->features;
    _Alignas(64) float hidden_error[HIDDEN_WIDTH];
    FOR_EACH_VECTOR (i, HIDDEN_WIDTH) {
        Floats hidden = VECTORS(pass->hidden)[i];
        VECTORS(gradient->value_output[features->head])[i] += error * hidden;
        VECTORS(hidden_error)
        [i] = where_positive(hidden * (HIDDEN_LIMIT - hidden),
                             error * VECTORS(model->value_output[features->head])[i]);
    }
    scatter(hidden_error, gradient->value_summary, HIDDEN_WIDTH, features->summary,
            SUMMARY_FEATURES);

    _Alignas(64) float pooled_error[POOLED_WIDTH];
    for (int input = 0; input < POOLED_WIDTH; input++) {
        Floats total = {0};
        FOR_EACH_VECTOR (i, HIDDEN_WIDTH) {
            Floats unit_error = VECTORS(hidden_error)[i];
            total += unit_error * VECTORS(model->pooled + input * HIDDEN_WIDTH)[i];
            VECTORS(gradient->pooled + input * HIDDEN_WIDTH)[i] += unit_error * pass->pooled[input];
        }
        pooled_error[input] = sum_of(total);
    }
    for (int group = 0; group < GROUPS; group++) {
        FOR_EACH_POINT (point, features->groups[group].points) {
            _Alignas(64) float stack_error[STACK_WIDTH];
            FOR_EACH_VECTOR (i, STACK_WIDTH)
                VECTORS(stack_error)
                [i] = where_positive(VECTORS(pass->stacks[point])[i],
                                     VECTORS(pooled_error + group * STACK_WIDTH)[i]);
            scatter(stack_error, gradient->value_stack[group / TYPES], STACK_WIDTH,
                    inputs->rows[point], STACK_FEATURES);
        }
    }
}

/* Sums, or their errors. The pass has NO_POINT at both ends, whose sums stay zero. */
typedef struct {
    _Alignas(64) float summary[POLICY_WIDTH];
    float sources[LANES][POLICY_WIDTH];
    float targets[LANES][POLICY_WIDTH];
} PolicyTerms;

typedef struct {
    _Alignas(64) float hidden[MAX_ACTIONS][POLICY_WIDTH];
    Action actions[MAX_ACTIONS];
    int rows[MAX_ACTIONS];
    float chances[MAX_ACTIONS];
    int count;
    PointSet sources;
    PointSet targets;
} PolicyPass;

static void list_actions(PolicyPass *pass, const Inputs *inputs) {
    const Position *position = &inputs->position;
    bool second = position->phase == PHASE_SECOND;
    pass->count = 0;
    pass->sources = 0;
    pass->targets = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Lanes rows;
        action_rows(&rows, &inputs->features, position, &inputs->sight, direction);
        FOR_EACH_POINT (from, sight_sources(&inputs->sight, direction, second)) {
            Point to = position->links[direction][from];
            pass->sources |= set_of(from);
            pass->targets |= set_of(to);
            pass->actions[pass->count] = action_move(from, to);
            pass->rows[pass->count++] = (uint8_t)rows.at[from];
        }
    }
    if (second) {
        pass->actions[pass->count] = PASS;
        pass->rows[pass->count++] = PASS_ROW;
    }
}

HOT_INLINE int side_at(const Position *position, Point point) {
    return stack_colour(position->stacks[point]) != position->mover;
}

static void softmax(float *values, int count) {
    float highest = -INFINITY;
    for (int i = 0; i < count; i++)
        highest = values[i] > highest ? values[i] : highest;
    float total = 0;
    for (int i = 0; i < count; i++)
        total += values[i] = expf(values[i] > highest - 30 ? values[i] - highest : -30);
    for (int i = 0; i < count; i++)
        values[i] /= total;
}

static void policy_forward(PolicyPass *pass, const Model *model, const Inputs *inputs) {
    list_actions(pass, inputs);
    PolicyTerms terms;
    memset(terms.sources[NO_POINT], 0, sizeof *terms.sources);
    memset(terms.targets[NO_POINT], 0, sizeof *terms.targets);
    gather(terms.summary, model->policy_summary, POLICY_WIDTH, inputs->features.summary,
           SUMMARY_FEATURES);
    FOR_EACH_POINT (point, pass->sources)
        gather(terms.sources[point], model->policy_source, POLICY_WIDTH, inputs->rows[point],
               STACK_FEATURES);
    FOR_EACH_POINT (point, pass->targets)
        gather(terms.targets[point], model->policy_target[side_at(&inputs->position, point)],
               POLICY_WIDTH, inputs->rows[point], STACK_FEATURES);

    const float *output = model->policy_output[inputs->position.phase == PHASE_SECOND];
    for (int index = 0; index < pass->count; index++) {
        Action action = pass->actions[index];
        Floats promise = {0};
        FOR_EACH_VECTOR (i, POLICY_WIDTH) {
            Floats sum = VECTORS(terms.summary)[i] +
                         VECTORS(terms.sources[action_from(action)])[i] +
                         VECTORS(terms.targets[action_to(action)])[i] +
                         VECTORS(model->policy_action[pass->rows[index]])[i];
            VECTORS(pass->hidden[index])[i] = where_positive(sum, sum);
            promise += where_positive(sum, sum) * VECTORS(output)[i];
        }
        pass->chances[index] = sum_of(promise);
    }
    softmax(pass->chances, pass->count);
}

static void policy_backward(const PolicyPass *pass, const Model *model, Model *gradient,
                            const Inputs *inputs, Action best) {
    int second = inputs->position.phase == PHASE_SECOND;
    PolicyTerms errors = {0};
    for (int index = 0; index < pass->count; index++) {
        Action action = pass->actions[index];
        float error = pass->chances[index] - (float)(action == best);
        FOR_EACH_VECTOR (i, POLICY_WIDTH) {
            Floats hidden = VECTORS(pass->hidden[index])[i];
            Floats change =
                where_positive(hidden, error * VECTORS(model->policy_output[second])[i]);
            VECTORS(gradient->policy_output[second])[i] += error * hidden;
            VECTORS(gradient->policy_action[pass->rows[index]])[i] += change;
            VECTORS(errors.summary)[i] += change;
            VECTORS(errors.sources[action_from(action)])[i] += change;
            VECTORS(errors.targets[action_to(action)])[i] += change;
        }
    }
    scatter(errors.summary, gradient->policy_summary, POLICY_WIDTH, inputs->features.summary,
            SUMMARY_FEATURES);
    FOR_EACH_POINT (point, pass->sources)
        scatter(errors.sources[point], gradient->policy_source, POLICY_WIDTH, inputs->rows[point],
                STACK_FEATURES);
    FOR_EACH_POINT (point, pass->targets)
        scatter(errors.targets[point], gradient->policy_target[side_at(&inputs->position, point)],
                POLICY_WIDTH, inputs->rows[point], STACK_FEATURES);
}

static void add_policy_loss(Loss *loss, const PolicyPass *pass, Action best) {
    float highest = 0;
    float of_best = 0;
    for (int i = 0; i < pass->count; i++) {
        highest = pass->chances[i] > highest ? pass->chances[i] : highest;
        of_best = pass->actions[i] == best ? pass->chances[i] : of_best;
    }
    loss->policy -= logf(of_best);
    loss->hits += of_best >= highest;
}

void THIS_PATH(backpropagate)(const Model *model, Model *gradient, const TrainingSample *sample,
                              Loss *loss) {
    Inputs inputs;
    inputs_init(&inputs, sample);

    /* With cross-entropy as the loss, this difference is the gradient of the log-odds. */
    ValuePass value;
    float error =
        1 / (1 + expf(-value_forward(&value, model, &inputs))) - (float)sample->chance / CHANCE_ONE;
    loss->samples++;
    loss->value += error * error;
    if (gradient)
        value_backward(&value, model, gradient, &inputs, error);

    PolicyPass policy;
    policy_forward(&policy, model, &inputs);
    add_policy_loss(loss, &policy, sample->best);
    if (gradient)
        policy_backward(&policy, model, gradient, &inputs, sample->best);
}

/* Within 0.2%, which is plenty for a step size, and vectorises everywhere. */
HOT_INLINE Floats inverse_root(Floats value) {
    Floats guess = (Floats)(0x5f3759df - ((Mask)value >> 1));
    return guess * (1.5F - 0.5F * value * guess * guess);
}

void THIS_PATH(descend)(Learner *learner, float rate, float decay) {
    /* The tiny terms keep unused rows away from subnormal numbers, which are slow. */
    for (int i = 0; i < MODEL_WEIGHTS / PART_FLOATS; i++) {
        Floats gradient = VECTORS(&learner->gradient)[i];
        Floats *momentum = &VECTORS(&learner->momentum)[i];
        Floats *variance = &VECTORS(&learner->variance)[i];
        Floats *weight = &VECTORS(&learner->model)[i];
        *momentum = 0.9F * *momentum + 0.1F * gradient + 1e-20F;
        *variance = 0.998F * *variance + 0.002F * gradient * gradient + 1e-7F;
        *weight -= rate * (*momentum * inverse_root(*variance) + decay * *weight);
        VECTORS(&learner->gradient)[i] = (Floats){0};
    }
}
