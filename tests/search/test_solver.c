#include "rules/start.h"
#include "search/searching.h"

static Verdict expect_truth(Searcher *searcher, const Position *position, SearchRequest request) {
    Solution solution = searcher_solve(searcher, position, &request);
    if (solution.verdict == VERDICT_WIN)
        assert_true(exact_score_of_turn(position, solution.turn) > 0);
    if (solution.verdict == VERDICT_LOSS)
        assert_true(exact_score(position) < 0);
    assert_true(solution.verdict != VERDICT_UNKNOWN || request.nodes > 0);
    return solution.verdict;
}

static void it_agrees_with_minimax(void **state) {
    Random random = {1};
    int verdicts[3] = {0};
    for (int i = 0; i < 3000; i++) {
        Position position = position_strewn(&random, 7 + i % 6);
        SearchRequest request = request_for(0);
        request.evaluation.handwritten = i % 5 == 0;
        verdicts[expect_truth(*state, &position, request)]++;
    }
    assert_true(verdicts[VERDICT_WIN] > 300 && verdicts[VERDICT_LOSS] > 300);
}

static void out_of_nodes_it_says_unknown(void **state) {
    Random random = {2};
    int unknown = 0;
    for (int i = 0; i < 300; i++) {
        Position position = position_strewn(&random, 12);
        unknown +=
            expect_truth(*state, &position, request_for(1 + (uint64_t)i % 3)) == VERDICT_UNKNOWN;
    }
    assert_between(unknown, 30, 299);
    for (Start start = START_FIXED; start < STARTS; start++) {
        Position position;
        position_start(&position, start, 1);
        assert_int_equal(expect_truth(*state, &position, request_for(500)), VERDICT_UNKNOWN);
    }
}

static void no_symmetry_or_path_changes_a_proof(void **state) {
    Random random = {3};
    for (int i = 0; i < 12; i++) {
        Position position = position_strewn(&random, 17);
        SearchRequest request = request_for(0);
        Verdict verdict = searcher_solve(*state, &position, &request).verdict;
        assert_int_not_equal(verdict, VERDICT_UNKNOWN);
        for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            Position image = position_image(&position, symmetry);
            CpuPath path = (CpuPath)(symmetry % CPU_PATHS);
            request.path = cpu_supports(path) ? path : CPU_PORTABLE;
            assert_int_equal(searcher_solve(*state, &image, &request).verdict, verdict);
        }
    }
}

static void it_reads_nothing_that_the_search_left(void **state) {
    Random random = {4};
    for (int i = 0; i < 20; i++) {
        Position position = position_strewn(&random, 17);
        SearchRequest request = request_for(1000);
        searcher_forget(*state);
        uint64_t fresh = searcher_solve(*state, &position, &request).nodes;
        think(*state, &position, request);
        assert_int_equal(searcher_solve(*state, &position, &request).nodes, fresh);
    }
}

static void threads_agree_with_minimax(void **state) {
    (void)state;
    Searcher *searcher = searcher_create(3, 1, NULL);
    Random random = {5};
    for (int i = 0; i < 100; i++) {
        Position position = position_strewn(&random, 12);
        expect_truth(searcher, &position, request_for(0));
    }
    searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_minimax),
        cmocka_unit_test(out_of_nodes_it_says_unknown),
        cmocka_unit_test(no_symmetry_or_path_changes_a_proof),
        cmocka_unit_test(it_reads_nothing_that_the_search_left),
        cmocka_unit_test(threads_agree_with_minimax),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
