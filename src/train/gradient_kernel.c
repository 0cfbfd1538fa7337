/* The losses of the value and the policy, and their way back to the trunk. */
#include "train/gradient_kernel.h"

#include "eval/policy.h"
#include "eval/value.h"
#include "train/trunk_gradient.h"

#include <math.h>

#define WIDE_UNIT (1.0F / (1 << WIDE_BITS))

/* A term of the policy beyond this size is pushed back, by this share of an action's error. */
#define ROOMY_TERM 1.25F
#define PUSH_BACK 0.2F

HOT_INLINE Floats unless_saturated(Floats errors, Floats sizes) {
    return floats_if_between(errors, sizes + INT8_MAX * NARROW_UNIT, 2 * INT8_MAX * NARROW_UNIT);
}

/* Returns the errors of one half's sums. */
HOT_INLINE Layer output_backward(Pass *pass, const ValueLayers *layers, int half, float error) {
    int head = pass->features.head;
    Layer outputs;
    Layer slopes;
    for (int unit = 0; unit < WIDTH; unit++) {
        int16_t sum = layers->hidden[half][unit];
        int open = (sum > 0) & (sum < (half ? SQUARED_MOST : HIDDEN_MOST));
        outputs.at[unit] = (float)hidden_output(half, sum) * WIDE_UNIT;
        slopes.at[unit] = error * (half ? (float)(sum * open) * WIDE_UNIT : (float)open);
    }
    layer_add_multiple(pass->gradient->value_output[head][half], error, outputs.at);
    Layer errors = {0};
    layer_add_product(errors.at, pass->model->value_output[head][half], &slopes);
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        layer_add(pass->gradient->value_summary[pass->features.summary[feature]][half], &errors);
    return errors;
}

static void value_backward(Pass *pass, const ValueLayers *layers, float error) {
    Layer pools[GROUPS];
    Layer pool_errors[GROUPS] = {0};
    FOR_UNROLLED (group, GROUPS)
        pools[group] = layer_of_bytes(&layers->pools[group]);
    FOR_UNROLLED (half, HALVES) {
        Layer errors = output_backward(pass, layers, half, error);
        PointSet active = 0; /* most units are rectified, and need no work */
        for (int unit = 0; unit < WIDTH; unit++)
            active |= (PointSet)(errors.at[unit] != 0) << unit;
        FOR_EACH_POINT (unit, active) {
            FOR_UNROLLED (group, GROUPS) {
                layer_add_multiple(pass->gradient->pooled[half][group][unit], errors.at[unit],
                                   pools[group].at);
                layer_add_multiple(pool_errors[group].at, errors.at[unit],
                                   pass->model->pooled[half][group][unit]);
            }
        }
    }
    for (int stack = 0; stack < pass->stacks; stack++) {
        int group = (uint8_t)pass->features.group_of.at[pass->points[stack]];
        FOR_UNROLLED (part, LAYER_PARTS)
            pass->errors[stack].parts[part] +=
                floats_if_between(pool_errors[group].parts[part] / (1 << POOL_BITS),
                                  pools[group].parts[part], UINT8_MAX * NARROW_UNIT);
    }
}

static void learn_value(Pass *pass, const Weights *weights, double chance, Loss *loss) {
    ValueLayers layers;
    int score =
        network_value(weights, pass->units[ROUNDS], &pass->features, &pass->position, &layers);
    /* With cross-entropy as the loss, this difference is the gradient of the log-odds. */
    float error = (float)(score_logistic(score) - chance);
    loss->values++;
    loss->value += error * error;
    if (pass->gradient)
        value_backward(pass, &layers, error);
}

typedef struct {
    PolicyTerms terms;
    Action actions[MAX_ACTIONS];
    float errors[MAX_ACTIONS]; /* of the logits: each chance, less 1 for the best action */
    int count;
} Policy;

/* Adds what gets back through a byte that saturates, and pushes one that is nearly there back in.
 * Without that, a term that drifted out would stay there. */
HOT_INLINE void add_to_term(Layer *sum, const Layer *errors, const Row *term, float logit_error) {
    float push = fabsf(logit_error) * PUSH_BACK;
    Layer sizes = layer_of_signed_bytes(term);
    FOR_UNROLLED (part, LAYER_PARTS) {
        Floats size = sizes.parts[part];
        sum->parts[part] +=
            unless_saturated(errors->parts[part], size) + push * (size - within(size, ROOMY_TERM));
    }
}

HOT_INLINE void pass_saturation(Layer *errors, const Row *sum) {
    Layer sizes = layer_of_signed_bytes(sum);
    FOR_UNROLLED (part, LAYER_PARTS)
        errors->parts[part] = unless_saturated(errors->parts[part], sizes.parts[part]);
}

/* The errors of the sum whose logit has this error. */
HOT_INLINE Layer logit_backward(Row sum, float error) {
    Row rectified = row_rectified(sum);
    Layer units = layer_of_bytes(&rectified);
    Floats signs;
    FOR_UNROLLED (lane, PART_FLOATS)
        signs[lane] = lane % 2 ? -1 : 1;
    Layer errors;
    FOR_UNROLLED (part, LAYER_PARTS)
        errors.parts[part] =
            floats_if_between(error * signs, units.parts[part], INT8_MAX * NARROW_UNIT);
    return errors;
}

/* The errors of the PolicyTerms, by the stacks' numbers. */
typedef struct {
    Layer sources[LANES];
    Layer targets[LANES];
    Layer summary;
} TermErrors;

HOT_INLINE void action_backward(Pass *pass, const Weights *weights, const PolicyTerms *terms,
                                Point from, int direction, float error, TermErrors *sums) {
    Layer errors =
        logit_backward(action_sum(terms, weights, &pass->position, from, direction), error);
    Model *gradient = pass->gradient;
    layer_add(gradient->policy_action[(uint8_t)terms->rows[direction].at[from]], &errors);
    layer_add(gradient->policy_landing[(uint8_t)terms->landings[direction].at[from]], &errors);
    Point to = pass->position.links[direction][from];
    Row two_terms = terms->sources[from];
    row_add(&two_terms, &terms->summary);
    Row three_terms = two_terms;
    row_add(&three_terms, &terms->targets[to]);
    pass_saturation(&errors, &three_terms);
    add_to_term(&sums->targets[pass->numbers[to]], &errors, &terms->targets[to], error);
    pass_saturation(&errors, &two_terms);
    add_to_term(&sums->sources[pass->numbers[from]], &errors, &terms->sources[from], error);
    add_to_term(&sums->summary, &errors, &terms->summary, error);
}

/* It takes the actions in the order of list_logits. */
static void policy_backward(Pass *pass, const Weights *weights, const Policy *policy) {
    const PolicyTerms *terms = &policy->terms;
    const float *error = policy->errors;
    int own_stacks = pass->starts[STACK_CLASSES / SIDES];
    float weight = policy_weight(pass->stacks);
    TermErrors sums;
    clear_layers(sums.sources, own_stacks);
    clear_layers(sums.targets, pass->stacks);
    sums.summary = (Layer){0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        FOR_EACH_POINT (from, terms->movers[direction]) {
            /* Most actions are hopeless and known to be: skipping them halves the work. */
            if (fabsf(*error) >= 0.0005F)
                action_backward(pass, weights, terms, from, direction, weight * *error, &sums);
            error++;
        }
    }
    if (pass->position.phase == PHASE_SECOND) {
        Layer errors = logit_backward(pass_sum(terms, weights), weight * *error);
        layer_add(pass->gradient->policy_action[PASS_ROW], &errors);
        add_to_term(&sums.summary, &errors, &terms->summary, weight * *error);
    }
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        layer_add(pass->gradient->policy_summary[pass->features.summary[feature]], &sums.summary);
    mixing_backward(pass, SOURCE_MATRIX, sums.sources, 0, own_stacks);
    mixing_backward(pass, TARGET_MATRIX, sums.targets, 0, pass->stacks);
}

/* Finds the errors of the logits, and adds their loss. */
static void softmax(Policy *policy, const int *logits, Action best, Loss *loss) {
    int highest = -LOGIT_MOST;
    for (int i = 0; i < policy->count; i++)
        highest = int_max(highest, logits[i]);
    float total = 0;
    for (int i = 0; i < policy->count; i++)
        total += policy->errors[i] = expf((float)(logits[i] - highest) * NARROW_UNIT);
    for (int i = 0; i < policy->count; i++) {
        policy->errors[i] /= total;
        if (policy->actions[i] == best) {
            loss->policy -= logf(policy->errors[i]);
            policy->errors[i] -= 1;
            loss->hits += logits[i] == highest;
        }
    }
}

static void learn_policy(Pass *pass, const Weights *weights, Action best, Loss *loss) {
    Policy policy;
    int logits[MAX_ACTIONS];
    policy.count = network_policy(weights, pass->units[ROUNDS], &pass->features, &pass->position,
                                  &pass->sight, &policy.terms, policy.actions, logits);
    softmax(&policy, logits, best, loss);
    if (pass->gradient)
        policy_backward(pass, weights, &policy);
}

void THIS_PATH(backpropagate)(const Learner *learner, const TrainingSample *sample, Model *gradient,
                              Loss *loss) {
    Pass pass;
    pass.position = sample_position(sample);
    pass.model = &learner->model;
    pass.gradient = gradient;
    trunk_forward(&pass, &learner->weights);
    begin_backward(&pass);
    loss->samples++;
    /* Inside a search, a position is only followed while it pleases, so its chance is biased. */
    if (sample->depth == 0)
        learn_value(&pass, &learner->weights, sample_chance(sample), loss);
    learn_policy(&pass, &learner->weights, sample->best, loss);
    if (pass.gradient)
        trunk_backward(&pass);
}
