#include "eval/evaluate_kernel.h"
#include "eval/weights.h"
#include "search/searching.h"

#include <limits.h>

enum { UNLISTED = INT_MIN };

typedef struct {
    int logits[ACTION_CODES];
    int count;
} Policy;

static Policy policy_of(const Position *position, CpuPath path, bool handwritten) {
    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    Evaluation evaluation = {.handwritten = handwritten};
    Policy policy = {.count = ON_PATH(path, list_policy)(position, evaluation, actions, logits)};
    for (int code = 0; code < ACTION_CODES; code++)
        policy.logits[code] = UNLISTED;
    for (int i = 0; i < policy.count; i++)
        policy.logits[actions[i]] = logits[i];
    return policy;
}

static void every_path_gives_each_legal_action_the_same_logit(void **state) {
    (void)state;
    Random random = {1};
    for (int stacks = POINTS; stacks > 18; stacks--) {
        Position position = position_after_random_play(&random, stacks);
        Policy policy = policy_of(&position, CPU_PORTABLE, stacks % 5 == 0);
        Action legal[MAX_ACTIONS];
        assert_int_equal(policy.count, legal_actions(&position, legal));
        for (int i = 0; i < policy.count; i++)
            assert_int_not_equal(policy.logits[legal[i]], UNLISTED);
        for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++) {
            Policy other = policy_of(&position, path, stacks % 5 == 0);
            assert_memory_equal(&other, &policy, sizeof policy);
        }
    }
}

static int best_logit(const Policy *policy) {
    int best = UNLISTED;
    for (int code = 0; code < ACTION_CODES; code++)
        best = policy->logits[code] > best ? policy->logits[code] : best;
    return best;
}

/* Sums that saturate depend on the order of the directions, and the rounds spread that. */
static void symmetries_leave_the_logits_alone(void **state) {
    (void)state;
    Random random = {2};
    int compared = 0;
    int close = 0;
    for (int stacks = POINTS; stacks > 18; stacks--) {
        Position position = position_after_random_play(&random, stacks);
        int symmetry = 1 + stacks % (SYMMETRIES - 1);
        Position image = position_image(&position, symmetry);
        Policy policy = policy_of(&position, CPU_AUTO, false);
        Policy turned = policy_of(&image, CPU_AUTO, false);
        for (Action action = 0; action != PASS; action++) {
            if (policy.logits[action] == UNLISTED)
                continue;
            Action twin = action_move(point_image(action_from(action), symmetry),
                                      point_image(action_to(action), symmetry));
            compared++;
            close += abs(turned.logits[twin] - policy.logits[action]) <= (1 << LOGIT_BITS) / 8;
        }
    }
    assert_true(compared > 1000 && close > compared * 9 / 10);
}

static void its_favourite_is_often_the_choice_of_a_search(void **state) {
    Random random = {3};
    int agreements = 0;
    for (int i = 0; i < 100; i++) {
        Position position = position_after_random_play(&random, 30 + i % 25);
        Policy policy = policy_of(&position, CPU_AUTO, false);
        Action chosen = think(*state, &position, request_for(300))->lines[0].turns[0].first;
        agreements += policy.logits[chosen] == best_logit(&policy);
    }
    assert_true(agreements >= 25); /* chance would give about 3 */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_gives_each_legal_action_the_same_logit),
        cmocka_unit_test(symmetries_leave_the_logits_alone),
        cmocka_unit_test(its_favourite_is_often_the_choice_of_a_search),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
