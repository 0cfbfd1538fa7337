#include "base/integer.h"
#include "rules/start.h"
#include "search/searching.h"

#include <string.h>
#include <sys/resource.h>

static void every_path_searches_alike(void **state) {
    Random random = {1};
    for (int stacks = POINTS; stacks >= 20; stacks -= 5) {
        Position position = position_after_random_play(&random, stacks);
        const SearchRequest kinds[] = {{.nodes = 1500},
                                       {.depth = 8, .evaluation.handwritten = true}};
        for (int kind = 0; kind < 2; kind++) {
            SearchRequest request = kinds[kind];
            request.path = CPU_PORTABLE;
            SearchReport expected = *think(*state, &position, request);
            for (; request.path < CPU_PATHS && cpu_supports(request.path); request.path++) {
                const SearchReport *found = think(*state, &position, request);
                assert_int_equal(found->nodes, expected.nodes);
                assert_int_equal(found->lines[0].score, expected.lines[0].score);
                assert_memory_equal(found->lines[0].turns, expected.lines[0].turns, sizeof(Turn));
            }
        }
    }
}

static void lines_are_ordered_and_reach_different_positions(void **state) {
    Random random = {6};
    for (int stacks = 55; stacks > 20; stacks -= 7) {
        Position position = position_after_random_play(&random, stacks);
        SearchRequest request = stacks % 2 ? (SearchRequest){.depth = 3} : request_for(3000);
        request.lines = 6;
        const SearchReport *report = think(*state, &position, request);
        assert_int_equal(report->line_count, 6);
        Position reached[6];
        for (int i = 0; i < 6; i++) {
            Turn turn = report->lines[i].turns[0];
            reached[i] = position;
            turn_play(&reached[i], &turn, NULL);
            for (int earlier = 0; earlier < i; earlier++) {
                assert_false(position_equal(&reached[earlier], &reached[i]));
                /* The first line may be newer than the others, if the nodes ran out. */
                assert_true(report->lines[earlier].score >= report->lines[i].score ||
                            report->lines[earlier].depth > report->lines[i].depth);
            }
        }
    }
}

static void only_the_given_turns_are_searched_and_each_is_scored_truly(void **state) {
    Random random = {8};
    for (int i = 0; i < 200; i++) {
        Position position = position_strewn(&random, 9 + i % 4);
        SearchRequest request = request_for(0);
        request.lines = 1 + i % 2;
        request.only_count = 2;
        int best = -SCORE_WIN;
        for (Turn *turn = request.only; turn < request.only + 2; turn++) {
            *turn = turn_random(&position, &random);
            best = int_max(best, exact_score_of_turn(&position, *turn));
        }
        const Line *line = think(*state, &position, request)->lines;
        assert_true(!memcmp(line->turns, &request.only[0], sizeof(Turn)) ||
                    !memcmp(line->turns, &request.only[1], sizeof(Turn)));
        assert_int_equal(line->score, best);
        /* The table has not taken those turns for all that there are. */
        SearchReport report;
        searcher_think(*state, &position, &(SearchRequest){0}, &report);
        assert_int_equal(report.lines[0].score, exact_score(&position));
    }
}

static void a_lone_first_action_stands_for_all_its_turns(void **state) {
    Random random = {9};
    Position positions[2] = {position_after_random_play(&random, 41)};
    position_start(&positions[1], START_TOURNAMENT, 0);
    for (int i = 0; i < 2; i++) {
        SearchRequest request = {.depth = 3, .lines = 3, .only_count = 1};
        request.only[0].first = turn_random(&positions[i], &random).first;
        const SearchReport *report = think(*state, &positions[i], request);
        assert_int_equal(report->line_count, positions[i].phase == PHASE_FIRST ? 3 : 1);
        for (int line = 0; line < report->line_count; line++)
            assert_int_equal(report->lines[line].turns[0].first, request.only[0].first);
    }
}

static void limits_end_the_search(void **state) {
    for (Start start = START_FIXED; start < STARTS; start++) {
        Position position;
        position_start(&position, start, 1);
        assert_int_equal(think(*state, &position, request_for(1234))->nodes, 1234);
        SearchRequest request = request_for(0);
        request.depth = 3;
        assert_int_equal(think(*state, &position, request)->lines[0].depth, 3);
        atomic_bool stop = true;
        request = request_for(0);
        request.stop = &stop;
        assert_int_equal(think(*state, &position, request)->lines[0].depth, 1);
        request = request_for(0);
        request.budget = budget_fixed(1);
        assert_int_equal(think(*state, &position, request)->lines[0].depth, 1);
    }
}

static void lines_cover_every_turn_that_is_allowed(void **state) {
    Random random = {3};
    for (int i = 0; i < 5; i++) {
        Position position = position_after_random_play(&random, 31);
        SearchRequest request = {.nodes = 3000, .lines = MAX_LINES, .only_count = 1};
        request.only[0].first = turn_random(&position, &random).first;
        Position halfway = position;
        action_play(&halfway, request.only[0].first);
        Action seconds[MAX_ACTIONS];
        int count = int_min(legal_actions(&halfway, seconds), MAX_LINES);
        assert_int_equal(think(*state, &position, request)->line_count, count);
    }
}

static void a_limit_that_is_not_reached_changes_nothing(void **state) {
    Random random = {10};
    Position position = position_after_random_play(&random, 45);
    Line expected = think(*state, &position, request_for(3000))->lines[0];
    const Line *line = think(*state, &position, (SearchRequest){.nodes = 3000, .depth = 99})->lines;
    assert_int_equal(line->score, expected.score);
    assert_memory_equal(line->turns, expected.turns, sizeof(Turn));
}

static void more_nodes_win_more_with_either_evaluation(void **state) {
    for (int handwritten = 0; handwritten < 2; handwritten++) {
        SearchRequest deep = {.depth = 6, .evaluation.handwritten = handwritten};
        SearchRequest shallow = {.depth = 1, .evaluation.handwritten = handwritten};
        assert_true(wins_of(*state, deep, shallow, 10) >= 14);
    }
}

static long page_faults_of_a_first_search(int hash_mib) {
    Position position;
    position_start(&position, START_FIXED, 0);
    Searcher *searcher = searcher_create(1, hash_mib, NULL);
    assert_non_null(searcher);
    struct rusage before;
    struct rusage after;
    getrusage(RUSAGE_SELF, &before);
    think(searcher, &position, request_for(4000));
    getrusage(RUSAGE_SELF, &after);
    searcher_destroy(searcher);
    return after.ru_minflt - before.ru_minflt;
}

/* Page faults are what a fresh table costs, and unlike time they do not depend on the load. */
static void a_large_table_costs_a_short_search_no_more(void **state) {
    (void)state;
    long usual = page_faults_of_a_first_search(DEFAULT_HASH_MIB);
    assert_true(page_faults_of_a_first_search(16 * DEFAULT_HASH_MIB) <= usual + usual / 3);
}

static void inspection_gives_priors_and_the_visits_of_the_last_search(void **state) {
    Random random = {11};
    Position position = position_after_random_play(&random, 45);
    SearchRequest request = {.depth = 9};
    Action best = think(*state, &position, request)->lines[0].turns[0].first;
    PositionReport report;
    searcher_inspect(*state, &position, &request, &report);
    Action legal[MAX_ACTIONS];
    assert_int_equal(report.action_count, legal_actions(&position, legal));
    double priors = 0;
    uint64_t visits = 0;
    for (int i = 0; i < report.action_count; i++) {
        assert_int_equal(report.actions[i].action, legal[i]);
        assert_true(legal[i] != best || report.actions[i].visits > 100);
        priors += report.actions[i].prior;
        visits += report.actions[i].visits;
    }
    assert_float_equal(priors, 1, 1e-6);
    assert_between(visits, 1000, 1024);
}

static void threads_find_the_same_truth(void **state) {
    (void)state;
    Searcher *searcher = searcher_create(3, 1, NULL);
    Random random = {7};
    for (int i = 0; i < 60; i++) {
        Position position = position_strewn(&random, 12);
        const Line *line = think(searcher, &position, request_for(0))->lines;
        assert_int_equal(exact_score_of_turn(&position, line->turns[0]), exact_score(&position));
    }
    Position opening = position_after_random_play(&random, 50);
    assert_true(think(searcher, &opening, request_for(5000))->nodes >= 5000);
    searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_searches_alike),
        cmocka_unit_test(lines_are_ordered_and_reach_different_positions),
        cmocka_unit_test(only_the_given_turns_are_searched_and_each_is_scored_truly),
        cmocka_unit_test(a_lone_first_action_stands_for_all_its_turns),
        cmocka_unit_test(limits_end_the_search),
        cmocka_unit_test(lines_cover_every_turn_that_is_allowed),
        cmocka_unit_test(a_limit_that_is_not_reached_changes_nothing),
        cmocka_unit_test(more_nodes_win_more_with_either_evaluation),
        cmocka_unit_test(a_large_table_costs_a_short_search_no_more),
        cmocka_unit_test(inspection_gives_priors_and_the_visits_of_the_last_search),
        cmocka_unit_test(threads_find_the_same_truth),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
