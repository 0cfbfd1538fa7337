#include "eval/score.h"
#include "support/check.h"

static void the_winning_chance_rises_with_the_score(void **state) {
    (void)state;
    for (int score = -SCORE_ESTIMATE_MAX; score < SCORE_ESTIMATE_MAX; score++)
        assert_true(score_winrate(score) < score_winrate(score + 1));
    assert_true(score_winrate(0) == 0.5);
}

static void only_a_proof_is_certain(void **state) {
    (void)state;
    assert_true(score_winrate(-SCORE_ESTIMATE_MAX) > 0.001);
    assert_true(score_winrate(SCORE_ESTIMATE_MAX) < 0.999);
    assert_true(score_winrate(SCORE_WIN - 9) == 1);
    assert_true(score_winrate(9 - SCORE_WIN) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winning_chance_rises_with_the_score),
        cmocka_unit_test(only_a_proof_is_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
