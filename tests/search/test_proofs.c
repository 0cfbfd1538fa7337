/* What the search promises about the end of a game, checked against plain minimax. */
#include "base/integer.h"
#include "search/levels.h"
#include "search/searching.h"

/* Whether `winner` can force the end within so many actions, by trying them all. */
static bool wins_within(const Position *position, Colour winner, int horizon) {
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    if (count == 0)
        return position_outcome(position).winner == winner;
    bool attacking = position->mover == winner;
    for (int i = 0; i < count && horizon > 0; i++) {
        Position child = *position;
        action_play(&child, actions[i]);
        if (wins_within(&child, winner, horizon - 1) == attacking)
            return attacking;
    }
    return horizon > 0 && !attacking;
}

static bool allows_win_at_once(const Position *position, Turn turn) {
    Position after = *position;
    turn_play(&after, &turn, NULL);
    return wins_within(&after, opponent(position->mover), 2);
}

static void no_limit_makes_it_allow_a_win_at_once(void **state) {
    atomic_bool stop = true;
    const SearchRequest limits[] = {
        {.nodes = 1},    {.nodes = 7, .lines = 3},    {.depth = 1},
        {.stop = &stop}, {.budget = budget_fixed(1)}, {.nodes = 1, .evaluation.handwritten = true}};
    Random random = {1};
    int escapes = 0;
    for (size_t i = 0; i < 1200; i++) {
        Position position = position_strewn(&random, 12 + (int)i % 7);
        Turn turn = think(*state, &position, limits[i % (COUNT(limits))])->lines[0].turns[0];
        int horizon = position.phase == PHASE_FIRST ? 4 : 3;
        if (allows_win_at_once(&position, turn))
            assert_true(wins_within(&position, opponent(position.mover), horizon));
        else
            escapes += allows_win_at_once(&position, turn_random(&position, &random));
    }
    assert_true(escapes > 200);
}

static void it_plays_the_quickest_win_and_the_longest_defence(void **state) {
    Random random = {2};
    int longest = 0;
    for (int i = 0; i < 400; i++) {
        Position position = position_strewn(&random, 9 + i % 4);
        SearchRequest request = {.nodes = 300000, .evaluation.handwritten = i % 5 == 0};
        const Line *line = think(*state, &position, request)->lines;
        assert_int_equal(line->score, exact_score(&position));
        assert_int_equal(exact_score_of_turn(&position, line->turns[0]), line->score);
        longest = int_max(score_distance(line->score), longest);
    }
    assert_true(longest > 8);
}

/* A proof may overstate the game's length, but only if the limit has ended the search. */
static void a_hurried_proof_is_true_and_never_too_short(void **state) {
    Random random = {3};
    int overstated = 0;
    for (int i = 0; i < 900; i++) {
        Position position = position_strewn(&random, 10 + i % 3);
        SearchRequest request = request_for(1 + (uint64_t)random_below(&random, 100));
        request.lines = 1 + i % 2 * 2;
        const SearchReport *report = think(*state, &position, request);
        for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
            if (score_is_win(line->score))
                assert_true(exact_score_of_turn(&position, line->turns[0]) >= line->score);
            if (score_is_loss(line->score))
                assert_true(exact_score_of_turn(&position, line->turns[0]) <= line->score);
        }
        int score = report->lines[0].score;
        if (score_is_proved(score) && score != exact_score(&position)) {
            assert_int_equal(score > 0, exact_score(&position) > 0);
            assert_true(score_distance(score) > score_distance(exact_score(&position)));
            assert_int_equal(report->nodes, request.nodes);
            overstated++;
        }
    }
    assert_true(overstated > 0);
}

static void a_proofs_line_ends_the_game(void **state) {
    Random random = {6};
    int long_lines = 0;
    for (int i = 0; i < 300; i++) {
        Position position = position_strewn(&random, 12 + i % 7);
        SearchRequest request = {.nodes = UINT64_C(2) << i % 11, .lines = 1 + i % 2};
        const SearchReport *report = think(*state, &position, request);
        for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
            if (!score_is_proved(line->score))
                continue;
            Position end = position;
            int actions = 0;
            for (int j = 0; j < line->turn_count; j++) {
                Turn turn = line->turns[j];
                turn_play(&end, &turn, NULL);
                actions += turn.second == NO_ACTION ? 1 : 2;
            }
            assert_true(position_is_over(&end));
            assert_int_equal(position_outcome(&end).winner == position.mover, line->score > 0);
            assert_true(actions <= score_distance(line->score));
            long_lines += line->turn_count >= 3;
        }
    }
    assert_true(long_lines > 20);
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

/* The table has one mebibyte, so these searches lose most of their nodes. */
static void proofs_in_a_full_table_agree_with_the_solver(void **state) {
    Searcher *threaded = searcher_create(3, 1, NULL);
    Random random = {1};
    int large = 0;
    while (large < 2) {
        Position position = position_strewn(&random, 21);
        Searcher *searcher = large % 2 ? threaded : *state;
        SearchRequest request = {
            .nodes = 80000, .stops_at_proof = true, .evaluation.handwritten = true};
        const SearchReport *report = think(searcher, &position, request);
        Line line = report->lines[0];
        if (!score_is_proved(line.score) || report->nodes < 40000)
            continue;
        large++;
        turn_play(&position, line.turns, NULL);
        Verdict reply = searcher_solve(*state, &position, &(SearchRequest){0}).verdict;
        assert_int_equal(reply, score_is_win(line.score) ? VERDICT_LOSS : VERDICT_WIN);
    }
    searcher_destroy(threaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_limit_makes_it_allow_a_win_at_once),
        cmocka_unit_test(it_plays_the_quickest_win_and_the_longest_defence),
        cmocka_unit_test(a_hurried_proof_is_true_and_never_too_short),
        cmocka_unit_test(a_proofs_line_ends_the_game),
        cmocka_unit_test(a_win_in_this_turn_is_never_missed),
        cmocka_unit_test(a_proved_win_is_kept_with_no_time_to_think),
        cmocka_unit_test(proofs_in_a_full_table_agree_with_the_solver),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
