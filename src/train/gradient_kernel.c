/* The forward pass is the search's own, in integers, so the network learns to live with its
 * rounding. The backward pass is in floating point, as if there had been none. */
#include "train/gradient_kernel.h"

#include "eval/policy.h"
#include "eval/value.h"
#include "train/floats.h"

#include <math.h>

#define NARROW_UNIT (1.0F / (1 << NARROW_BITS))
#define WIDE_UNIT (1.0F / (1 << WIDE_BITS))

/* An error passes back only through units that are neither rectified nor saturated. */
HOT_INLINE Layer through_rectifier(const Row *sums, const Layer *errors) {
    Layer passed;
    for (int unit = 0; unit < WIDTH; unit++) {
        int8_t sum = ((const int8_t *)sums)[unit];
        passed.at[unit] = errors->at[unit] * (float)((sum > 0) & (sum < INT8_MAX));
    }
    return passed;
}

HOT_INLINE void blame_stack(float table[][WIDTH], const Features *features, const Group *group,
                            Point point, Layer errors) {
    FOR_UNROLLED (feature, STACK_FEATURES)
        layer_add(table[feature_row(features, group, feature, point)], &errors);
}

HOT_INLINE void blame_summary(float table[][WIDTH], const Features *features, Layer errors) {
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        layer_add(table[features->summary[feature]], &errors);
}

static Layer output_backward(Learner *learner, const ValueLayers *layers, int head, float error) {
    Layer errors;
    for (int unit = 0; unit < WIDTH; unit++) {
        int hidden = int_clamp(layers->hidden[unit], 0, HIDDEN_MOST);
        learner->gradient.value_output[head][unit] += error * (float)hidden * WIDE_UNIT;
        errors.at[unit] = error * learner->model.value_output[head][unit] *
                          (float)((hidden > 0) & (hidden < HIDDEN_MOST));
    }
    return errors;
}

static void hidden_backward(Learner *learner, const ValueLayers *layers, const Layer *errors,
                            Layer pool_errors[GROUPS]) {
    enum { QUAD_PARTS = 4 * LAYER_PARTS };
    /* Each unit's error, beside each of its weights in a quad. */
    _Alignas(64) float spread[2][WIDTH / 2][4];
    for (int unit = 0; unit < WIDTH; unit++)
        FOR_UNROLLED (i, 4)
            spread[unit % 2][unit / 2][i] = errors->at[unit];
    for (int quad = 0; quad < POOLED_QUADS; quad++) {
        const uint8_t *pooled = (const uint8_t *)layers->pools + (size_t)quad * 4;
        Floats inputs = {0};
        FOR_UNROLLED (lane, PART_FLOATS)
            inputs[lane] = (float)pooled[lane % 4] * NARROW_UNIT;
        Floats blame = {0};
        FOR_UNROLLED (part, QUAD_PARTS) {
            Floats error = ((const Floats *)spread)[part];
            blame += error * ((const Floats *)learner->model.pooled[quad])[part];
            ((Floats *)learner->gradient.pooled[quad])[part] += error * inputs;
        }
        FOR_UNROLLED (i, 4) {
            float sum = 0;
            FOR_UNROLLED (repeat, PART_FLOATS / 4)
                sum += blame[4 * repeat + i];
            pool_errors[quad * 4 / WIDTH].at[quad * 4 % WIDTH + i] =
                pooled[i] < UINT8_MAX ? sum : 0;
        }
    }
}

static void value_backward(Learner *learner, const Features *features, const ValueLayers *layers,
                           float error) {
    Layer hidden_errors = output_backward(learner, layers, features->head, error);
    blame_summary(learner->gradient.value_summary, features, hidden_errors);
    Layer pool_errors[GROUPS];
    hidden_backward(learner, layers, &hidden_errors, pool_errors);
    for (int index = 0; index < GROUPS; index++) {
        const Group *group = &features->groups[index];
        GroupRows rows = group_rows(learner->network.value_stack[index / TYPES], group);
        FOR_EACH_POINT (point, group->points) {
            Row sums = stack_sum(&rows, features, point);
            blame_stack(learner->gradient.value_stack[index / TYPES], features, group, point,
                        through_rectifier(&sums, &pool_errors[index]));
        }
    }
}

typedef struct {
    PolicyTerms terms;
    Action actions[MAX_ACTIONS];
    float chances[MAX_ACTIONS];
    int count;
} PolicyPass;

/* The errors of the terms that some action has blamed. */
typedef struct {
    Layer at[LANES];
    PointSet blamed;
} TermErrors;

HOT_INLINE void blame_term(TermErrors *terms, Point point, const Layer *errors) {
    if (set_has(terms->blamed, point))
        layer_add(terms->at[point].at, errors);
    else
        terms->at[point] = *errors;
    terms->blamed |= set_of(point);
}

static int row_of_action(const PolicyTerms *terms, const Position *position, Action action) {
    for (int direction = 0; direction < DIRECTIONS && action != PASS; direction++)
        if (position->links[direction][action_from(action)] == action_to(action))
            return (uint8_t)terms->rows[direction].at[action_from(action)];
    return PASS_ROW;
}

static void policy_backward(Learner *learner, const Position *position, const Features *features,
                            const PolicyPass *pass, Action best) {
    Model *gradient = &learner->gradient;
    TermErrors sources;
    TermErrors targets;
    sources.blamed = targets.blamed = 0;
    Layer summary = {0};
    for (int i = 0; i < pass->count; i++) {
        Action action = pass->actions[i];
        float error = pass->chances[i] - (float)(action == best);
        /* Most actions are hopeless and known to be: skipping them halves the work. */
        if (fabsf(error) < 0.0005F)
            continue;
        int row = row_of_action(&pass->terms, position, action);
        Row sums = action_sum(&pass->terms, &learner->network, (size_t)action_from(action),
                              (size_t)action_to(action), (size_t)row);
        Layer errors;
        for (int unit = 0; unit < WIDTH; unit++)
            errors.at[unit] = error * (float)(1 - 2 * (unit & 1));
        errors = through_rectifier(&sums, &errors);
        layer_add(gradient->policy_action[row], &errors);
        layer_add(summary.at, &errors);
        blame_term(&sources, action_from(action), &errors);
        blame_term(&targets, action_to(action), &errors);
    }
    blame_summary(gradient->policy_summary, features, summary);
    for (int index = 0; index < GROUPS; index++) {
        const Group *group = &features->groups[index];
        FOR_EACH_POINT (point, group->points & sources.blamed)
            blame_stack(gradient->policy_source, features, group, point, sources.at[point]);
        FOR_EACH_POINT (point, group->points & targets.blamed)
            blame_stack(gradient->policy_target[index / TYPES], features, group, point,
                        targets.at[point]);
    }
}

/* Turns the logits into chances, and adds their loss. */
static void softmax(PolicyPass *pass, const int *logits, Action best, Loss *loss) {
    int highest = -LOGIT_MOST;
    for (int i = 0; i < pass->count; i++)
        highest = int_max(highest, logits[i]);
    float total = 0;
    for (int i = 0; i < pass->count; i++)
        total += pass->chances[i] = expf((float)(logits[i] - highest) * NARROW_UNIT);
    for (int i = 0; i < pass->count; i++) {
        pass->chances[i] /= total;
        if (pass->actions[i] == best) {
            loss->policy -= logf(pass->chances[i]);
            loss->hits += logits[i] == highest;
        }
    }
}

static void learn_value(Learner *learner, const Features *features, double chance, bool learning,
                        Loss *loss) {
    /* With cross-entropy as the loss, this difference is the gradient of the log-odds. */
    ValueLayers layers;
    float error =
        (float)(score_logistic(network_value(&learner->network, features, &layers)) - chance);
    loss->values++;
    loss->value += error * error;
    if (learning)
        value_backward(learner, features, &layers, error);
}

void THIS_PATH(backpropagate)(Learner *learner, const TrainingSample *sample, bool learning,
                              Loss *loss) {
    Position position = sample_position(sample);
    Sight sight;
    Features features;
    sight_init(&sight, &position);
    features_init(&features, &position, &sight);
    /* A vertex keeps its visits only while it suits its parent, so its chance is a biased sample.
     */
    if (sample->depth == 0)
        learn_value(learner, &features, sample_chance(sample), learning, loss);

    PolicyPass pass;
    int logits[MAX_ACTIONS];
    pass.count = network_policy(&learner->network, &features, &position, &sight, &pass.terms,
                                pass.actions, logits);
    softmax(&pass, logits, sample->best, loss);
    loss->samples++;
    if (learning)
        policy_backward(learner, &position, &features, &pass, sample->best);
}
