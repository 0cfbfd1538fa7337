#include "eval/network.h"
#include "support/check.h"

static void the_winning_chance_rises_with_the_score(void **state) {
    (void)state;
    for (int handwritten = 0; handwritten < 2; handwritten++) {
        const WinningCurve *curve = evaluation_curve((Evaluation){.handwritten = handwritten});
        for (int score = -SCORE_ESTIMATE_MAX; score < SCORE_ESTIMATE_MAX; score++)
            assert_true(score_winrate(curve, score) < score_winrate(curve, score + 1));
        assert_true(score_winrate(curve, 0) == 0.5);
    }
}

static void only_a_proof_is_certain(void **state) {
    (void)state;
    const WinningCurve *curve = evaluation_curve((Evaluation){0});
    assert_true(score_winrate(curve, -SCORE_ESTIMATE_MAX) > 0.001);
    assert_true(score_winrate(curve, SCORE_ESTIMATE_MAX) < 0.999);
    assert_true(score_winrate(curve, SCORE_WIN - 9) == 1);
    assert_true(score_winrate(curve, 9 - SCORE_WIN) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winning_chance_rises_with_the_score),
        cmocka_unit_test(only_a_proof_is_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
