#include "base/integer.h"
#include "rules/start.h"
#include "search/levels.h"
#include "search/searching.h"

#include <string.h>

static void every_path_searches_alike(void **state) {
    Random random = {1};
    for (int stacks = POINTS; stacks >= 20; stacks -= 5) {
        Position position = position_after_random_play(&random, stacks);
        const SearchRequest kinds[] = {
            {.nodes = 1500}, {.depth = 4}, {.depth = 4, .evaluation.handwritten = true}};
        for (int kind = 0; kind < 3; kind++) {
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

/* So it prefers the quicker win, and resists longest when lost. */
static void endgames_are_played_as_minimax_plays_them(void **state) {
    Random random = {2};
    int longest = 0;
    for (int i = 0; i < 400; i++) {
        Position position = position_strewn(&random, 9 + i % 4);
        SearchRequest request = request_for(0);
        request.evaluation.handwritten = i % 5 == 0;
        const Line *line = think(*state, &position, request)->lines;
        assert_int_equal(line->score, exact_score(&position));
        assert_int_equal(exact_score_of_turn(&position, line->turns[0]), line->score);
        longest = score_distance(line->score) > longest ? score_distance(line->score) : longest;
    }
    assert_true(longest >= 8);
}

static void a_hurried_search_makes_no_false_proof(void **state) {
    Random random = {3};
    int proofs = 0;
    for (int i = 0; i < 600; i++) {
        Position position = position_strewn(&random, 10 + i % 3);
        SearchRequest request = request_for(1 + (uint64_t)random_below(&random, 60));
        request.lines = 1 + i % 2 * 2;
        const SearchReport *report = think(*state, &position, request);
        for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
            if (score_is_win(line->score))
                assert_true(exact_score_of_turn(&position, line->turns[0]) >= line->score);
            if (score_is_loss(line->score))
                assert_true(exact_score_of_turn(&position, line->turns[0]) <= line->score);
        }
        if (score_is_loss(report->lines[0].score))
            assert_true(exact_score(&position) < 0);
        proofs += score_is_proved(report->lines[0].score);
    }
    assert_between(proofs, 100, 599);
}

static void a_win_in_this_turn_is_never_missed(void **state) {
    Random random = {4};
    for (int found = 0; found < 300;) {
        Position position = position_strewn(&random, 10 + found % 3);
        int score = exact_score(&position);
        if (score < SCORE_WIN - (position.phase == PHASE_FIRST ? 2 : 1))
            continue;
        SearchRequest request = request_for(1);
        request.rating = level_rating(1 + found++ % MAX_LEVEL);
        Turn turn = think(*state, &position, request)->lines[0].turns[0];
        assert_int_equal(exact_score_of_turn(&position, turn), score);
    }
}

static void a_proved_win_is_kept_with_no_time_to_think(void **state) {
    Random random = {5};
    for (int games = 0; games < 20;) {
        Position position = position_strewn(&random, 18);
        SearchReport report = *think(*state, &position, request_for(3000));
        int score = report.lines[0].score;
        if (!score_is_win(score) || score_distance(score) < 5)
            continue;
        games++;
        Colour winner = position.mover;
        SearchRequest hurried = request_for(1);
        turn_play(&position, report.lines[0].turns, NULL);
        while (!position_is_over(&position)) {
            Turn turn = turn_random(&position, &random);
            if (position.mover == winner) {
                searcher_think(*state, &position, &hurried, &report);
                assert_true(score_is_win(report.lines[0].score));
                turn = report.lines[0].turns[0];
            }
            turn_play(&position, &turn, NULL);
        }
        assert_int_equal(position_outcome(&position).winner, winner);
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
        cmocka_unit_test(endgames_are_played_as_minimax_plays_them),
        cmocka_unit_test(a_hurried_search_makes_no_false_proof),
        cmocka_unit_test(a_win_in_this_turn_is_never_missed),
        cmocka_unit_test(a_proved_win_is_kept_with_no_time_to_think),
        cmocka_unit_test(lines_are_ordered_and_reach_different_positions),
        cmocka_unit_test(only_the_given_turns_are_searched_and_each_is_scored_truly),
        cmocka_unit_test(a_lone_first_action_stands_for_all_its_turns),
        cmocka_unit_test(limits_end_the_search),
        cmocka_unit_test(threads_find_the_same_truth),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
