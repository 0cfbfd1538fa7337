#include "rules/start.h"
#include "search/mcts/backup.h"
#include "search/mcts/place.h"
#include "search/searching.h"

static void chances_keep_the_order_and_the_worth_of_scores(void **state) {
    (void)state;
    for (int score = -500; score <= 500; score += 10) {
        assert_true(chance_of_estimate(score) < chance_of_estimate(score + 10));
        assert_between(chance_score(chance_of_estimate(score)), score - 1, score + 1);
    }
    assert_false(chance_is_proved(chance_of_estimate(SCORE_ESTIMATE_MAX)));
    assert_false(chance_is_proved(chance_of_estimate(-SCORE_ESTIMATE_MAX)));
    assert_int_equal(chance_score(chance_before(CHANCE_LOST + 4, false)), SCORE_WIN - 5);
    assert_int_equal(chance_score(chance_before(CHANCE_LOST + 4, true)), 5 - SCORE_WIN);
}

static Vertex with_two_edges(void) {
    return (Vertex){.priors = {8, 8},
                    .chances = {CHANCE_EVEN, CHANCE_EVEN, 0, 0, 0, 0, 0, CHANCE_EVEN},
                    .visits = {0, 0, 0, 0, 0, 0, 0, 1},
                    .actions = {PASS, PASS}};
}

static void visits_of_days_of_thought_do_not_overflow(void **state) {
    (void)state;
    Tuning tuning = tuning_for(false);
    Vertex vertex = with_two_edges();
    for (int64_t visits = 1; visits < INT64_C(1) << 56; visits *= 3) {
        record(&vertex, 0, (Tally){CHANCE_MOST, visits}, &tuning);
        record(&vertex, 1, (Tally){CHANCE_MOST, visits / 2 + 1}, &tuning);
        assert_true(edge_tally(&vertex, 0).visits >= visits);
        assert_true(edge_tally(&vertex, 0).visits <= visits + visits / 1000);
        assert_between(vertex_chance(&vertex, (Outlook){0}, &tuning), CHANCE_EVEN, CHANCE_MOST);
    }
}

static void one_won_edge_wins_but_a_loss_takes_all(void **state) {
    (void)state;
    Tuning tuning = tuning_for(false);
    for (int won = 0; won < 2; won++) {
        Vertex vertex = with_two_edges();
        record(&vertex, 0, (Tally){CHANCE_LOST + 9, 5}, &tuning);
        assert_false(vertex_is_proved(&vertex));
        assert_int_equal(select_edge(&vertex, (Outlook){0}, &tuning), 1);
        record(&vertex, 1, (Tally){won ? CHANCE_WON - 6 : CHANCE_LOST + 3, 1}, &tuning);
        assert_int_equal(vertex_chance(&vertex, (Outlook){0}, &tuning),
                         won ? CHANCE_WON - 6 : CHANCE_LOST + 9);
    }
}

/* A vertex that is found under another's key gives actions that are illegal there. */
static void pages_and_restricted_turns_have_keys_of_their_own(void **state) {
    (void)state;
    Random random = {4};
    for (int i = 0; i < 50; i++) {
        Position position;
        position_start(&position, START_RANDOM, random_next(&random));
        position.phase = PHASE_FIRST;
        Action actions[MAX_ACTIONS];
        int count = legal_actions(&position, actions);
        Place root = place_of(&position);
        Place afresh = place_afresh(&root);
        Place places[2 * (MAX_ACTIONS + 2)] = {root, afresh};
        for (int j = 0; j < count; j++)
            places[2 + j] = place_after(&afresh, actions[j], &position);
        for (int j = 0; j < count + 2; j++)
            places[count + 2 + j] = next_page(&places[j]);
        for (int one = 0; one < 2 * (count + 2); one++)
            for (int other = 0; other < one; other++)
                assert_int_not_equal(places[one].key, places[other].key);
    }
}

/* The tree grows an action from its own page, and the best line is read from the first. */
static void an_action_leads_to_one_vertex_from_any_page(void **state) {
    (void)state;
    Random random = {5};
    Position position = position_after_random_play(&random, 41);
    position.phase = PHASE_FIRST;
    Action action = turn_random(&position, &random).first;
    Place root = place_of(&position);
    root.restricted = true;
    for (Place page = next_page(&root); page.page < 4; page = next_page(&page))
        assert_int_equal(place_after(&page, action, &position).key,
                         place_after(&root, action, &position).key);
}

/* The table has one mebibyte, so these searches lose most of their vertices. */
static void proofs_in_a_full_table_agree_with_the_solver(void **state) {
    Searcher *threaded = searcher_create(3, 1, NULL);
    Random random = {1};
    int large = 0;
    while (large < 4) {
        Position position = position_strewn(&random, 22);
        Searcher *searcher = large % 2 ? threaded : *state;
        const SearchReport *report = think(searcher, &position, request_for(80000));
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

static void a_proof_whose_second_action_is_dropped_is_found_again(void **state) {
    Random random = {2};
    for (int found = 0; found < 20;) {
        Position position = position_strewn(&random, 13);
        /* So few that alpha-beta has none left to prove it too. */
        Line line = think(*state, &position, request_for(60))->lines[0];
        if (position.phase != PHASE_FIRST || !score_is_win(line.score) ||
            score_distance(line.score) < 5)
            continue;
        found++;
        Position halfway = position;
        action_play(&halfway, line.turns[0].first);
        Vertex vertex;
        Bucket *bucket = vertex_recall(searcher_table(*state), position_key(&halfway), &vertex);
        assert_non_null(bucket);
        memset(bucket, 0, sizeof *bucket);
        SearchReport report;
        searcher_think(*state, &position, &(SearchRequest){.nodes = 3000}, &report);
        assert_true(score_is_win(report.lines[0].score));
        assert_true(exact_score_of_turn(&position, report.lines[0].turns[0]) > 0);
    }
}

static void lines_cover_every_turn_that_is_allowed(void **state) {
    Random random = {3};
    for (int i = 0; i < 5; i++) {
        Position position = position_after_random_play(&random, 31);
        SearchRequest request = {.nodes = 20000, .lines = MAX_LINES, .only_count = 1};
        request.only[0].first = turn_random(&position, &random).first;
        Position halfway = position;
        action_play(&halfway, request.only[0].first);
        Action seconds[MAX_ACTIONS];
        int count = int_min(legal_actions(&halfway, seconds), MAX_LINES);
        assert_int_equal(think(*state, &position, request)->line_count, count);
    }
}

static void it_beats_alphabeta_with_as_many_nodes(void **state) {
    Tuning tuning = tuning_for(false);
    tuning.uses_tree = false;
    SearchRequest alphabeta = {.nodes = 300, .tuning = &tuning};
    assert_true(wins_of(*state, request_for(300), alphabeta, 30) > 33);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_keep_the_order_and_the_worth_of_scores),
        cmocka_unit_test(visits_of_days_of_thought_do_not_overflow),
        cmocka_unit_test(one_won_edge_wins_but_a_loss_takes_all),
        cmocka_unit_test(pages_and_restricted_turns_have_keys_of_their_own),
        cmocka_unit_test(an_action_leads_to_one_vertex_from_any_page),
        cmocka_unit_test(proofs_in_a_full_table_agree_with_the_solver),
        cmocka_unit_test(a_proof_whose_second_action_is_dropped_is_found_again),
        cmocka_unit_test(lines_cover_every_turn_that_is_allowed),
        cmocka_unit_test(it_beats_alphabeta_with_as_many_nodes),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
