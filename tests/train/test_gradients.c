/* Checks backpropagation against finite differences of the loss, one table at a time. */
#include "eval/evaluate_kernel.h"
#include "search/searching.h"
#include "train/descent_kernel.h"
#include "train/gradient_kernel.h"

#include <math.h>
#include <string.h>

enum { SAMPLES = 300, NUDGED_WEIGHTS = 64 };

static TrainingSample samples[SAMPLES];
static Learner learner;
static Model gradients;

/* The cross-entropy of value and policy, through the calls that the search makes. */
static double loss_of(const TrainingSample *sample, const Network *network) {
    Position position = sample_position(sample);
    Evaluation evaluation = {.network = network};
    double called = score_logistic(ON_PATH(CPU_AUTO, evaluate)(&position, evaluation));
    double chance = sample_chance(sample);
    double loss = -chance * log(called) - (1 - chance) * log(1 - called);

    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    int count = ON_PATH(CPU_AUTO, list_policy)(&position, evaluation, actions, logits);
    double weight = policy_weight(sample_stacks(sample));
    double total = 0;
    for (int i = 0; i < count; i++) {
        double logit = (double)logits[i] / (1 << LOGIT_BITS);
        total += exp(logit);
        loss -= actions[i] == sample->best ? weight * logit : 0;
    }
    return loss + weight * log(total);
}

static double total_loss(const Model *model) {
    static Learner nudged;
    nudged.model = *model;
    ON_PATH(CPU_AUTO, descend)(&nudged, &gradients, 0, 0);
    static Network network;
    for (int i = 0; i < SUBNETWORKS; i++)
        network.subnetworks[i] = nudged.weights;
    double loss = 0;
    for (int i = 0; i < SAMPLES; i++)
        loss += loss_of(&samples[i], &network);
    return loss;
}

/* Moves the table's steepest weights a step up and a step down, and compares the two slopes. */
static void check_table(const char *name, size_t offset, size_t bytes) {
    static Model up;
    static Model down;
    up = down = learner.model;
    size_t first = offset / sizeof(float);
    float *ups = (float *)&up;
    const float *weights = (const float *)&learner.model;
    const float *gradient = (const float *)&gradients;
    double predicted = 0;
    for (int count = 0; count < NUDGED_WEIGHTS; count++) {
        size_t steepest = first;
        float slope = 0;
        for (size_t i = first; i < first + bytes / sizeof(float); i++) {
            if (ups[i] == weights[i] && fabsf(gradient[i]) > slope) {
                steepest = i;
                slope = fabsf(gradient[i]);
            }
        }
        float step = copysignf(1.0F / (1 << NARROW_BITS), gradient[steepest]);
        ups[steepest] += step;
        ((float *)&down)[steepest] -= step;
        predicted += 2 * step * gradient[steepest];
    }
    double measured = total_loss(&up) - total_loss(&down);
    /* Rectifiers bend within a step, and scores are whole numbers. */
    if (!(predicted > 0 && fabs(measured - predicted) < 0.25 * predicted))
        fail_msg("%s: the gradient predicts %g, and the loss moves by %g", name, predicted,
                 measured);
}

#define CHECK_TABLE(name) check_table(#name, offsetof(Model, name), sizeof learner.model.name)

static int draw_samples(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        Position position = position_after_random_play(&random, 25 + i % 30);
        samples[i] = sample_of(&position, turn_random(&position, &random).first, 0);
        sample_seal(&samples[i], 1);
    }
    return 0;
}

static void find_gradients(CpuPath path) {
    memset(&gradients, 0, sizeof gradients);
    ON_PATH(path, descend)(&learner, &gradients, 0, 0);
    Loss loss = {0};
    for (int i = 0; i < SAMPLES; i++)
        ON_PATH(path, backpropagate)(&learner, &samples[i], &gradients, &loss);
}

static void the_gradient_of_each_table_is_the_slope_of_the_loss(void **state) {
    (void)state;
    for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++) {
        memset(&learner, 0, sizeof learner);
        model_randomise(&learner.model, &(Random){2});
        find_gradients(path);
        CHECK_TABLE(stack);
        for (int matrix = 0; matrix < MIXINGS; matrix++)
            check_table("mixing", offsetof(Model, mixing) + sizeof(Square) * (size_t)matrix,
                        sizeof(Square));
        CHECK_TABLE(gates[0]);
        CHECK_TABLE(gates[ROUNDS - 1]);
        check_table("landings", offsetof(Model, gates[1][LANDING_GATES]),
                    sizeof(float[SIDES * LANDING_ROWS][WIDTH]));
        CHECK_TABLE(policy_summary);
        CHECK_TABLE(policy_action);
        CHECK_TABLE(policy_landing);
        CHECK_TABLE(pooled[0]);
        CHECK_TABLE(pooled[1]);
        CHECK_TABLE(value_summary);
        CHECK_TABLE(value_output);
    }
}

/* The action's own row brings the unit back into range, so its error is not zero. */
static void a_saturated_term_is_only_pushed_back(void **state) {
    (void)state;
    model_randomise(&learner.model, &(Random){2});
    for (int row = 0; row < SUMMARY_ROWS; row++)
        learner.model.policy_summary[row][0] = 1;
    for (int row = 0; row < ACTION_ROWS; row++)
        learner.model.policy_action[row][0] = -1;
    find_gradients(CPU_AUTO);
    float total = 0;
    for (int row = 0; row < SUMMARY_ROWS; row++) {
        assert_true(gradients.policy_summary[row][0] >= 0);
        total += gradients.policy_summary[row][0];
    }
    assert_true(total > 1);
}

static void a_network_comes_back_from_its_model(void **state) {
    (void)state;
    const Weights *weights = network_builtin()->subnetworks;
    model_from_weights(&learner.model, weights, &(Random){1});
    ON_PATH(CPU_AUTO, descend)(&learner, &gradients, 0, 0);
    assert_memory_equal(&learner.weights, weights, sizeof *weights);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_of_each_table_is_the_slope_of_the_loss),
        cmocka_unit_test(a_saturated_term_is_only_pushed_back),
        cmocka_unit_test(a_network_comes_back_from_its_model),
    };
    return cmocka_run_group_tests(tests, draw_samples, NULL);
}
