/* The code for packed positions, against the same code for the board. */
#define PACKED

#include "eval/evaluate_kernel.h"
#include "eval/evaluator.h"
#include "search/mcts/state.h"
#include "search/searching.h"

static void expect_same_evaluation(const State *state, const Position *board, Evaluation given) {
    Evaluator evaluator;
    evaluator_init_with(&evaluator, state->position, &state->packing->point_classes,
                        evaluation_resolve(given));
    assert_int_equal(evaluator_value(&evaluator), ON_PATH(CPU_AUTO, evaluate)(board, given));

    Action actions[2][MAX_ACTIONS];
    int logits[2][MAX_ACTIONS];
    int count = evaluator_actions(&evaluator, actions[0], logits[0]);
    assert_int_equal(count, ON_PATH(CPU_AUTO, list_policy)(board, given, actions[1], logits[1]));
    for (int i = 0; i < count; i++) {
        assert_int_equal(action_renumbered(actions[0][i], state->packing->points), actions[1][i]);
        assert_int_equal(logits[0][i], logits[1][i]);
    }
}

static void a_packed_game_has_the_same_keys_values_and_policies(void **unused) {
    (void)unused;
    Random random = {1};
    for (int game = 0; game < 40; game++) {
        Position board = position_after_random_play(&random, MOST_PACKED_STACKS);
        Position packed[2];
        Packing packing;
        pack(packed, &packing, &board);
        State state = {packed, &packing, .key = position_key(packed)};
        for (int ply = 1; !position_is_over(&board); ply++) {
            assert_int_equal(state.key, position_key(&board));
            expect_same_evaluation(&state, &board, (Evaluation){.handwritten = game % 4 == 0});
            Action action = turn_random(&board, &random).first;
            action_play(&board, action);
            state = state_after(&state, action, &packed[ply % 2]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_game_has_the_same_keys_values_and_policies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
