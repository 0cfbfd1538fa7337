#include "rules/positions.h"
#include "rules/start.h"
#include "search/placing/forecast.h"
#include "search/searching.h"

/* For White, in a forecast's units. */
static int worth_of_full_board(const Position *position) {
    int counts[PATTERNS];
    patterns_count(position, counts);
    int worth = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        worth += FORECAST_PER_WEIGHT * counts[pattern] * pattern_weights[pattern];
    return worth;
}

static Position placed_at_random(int pieces, Random *random) {
    Position position;
    position_start(&position, START_TOURNAMENT, 0);
    for (int i = 0; i < pieces; i++)
        action_play(&position, turn_random(&position, random).first);
    return position;
}

static Forecast forecast_of(const Position *position) {
    Forecaster forecaster;
    forecaster_init(&forecaster);
    Forecast forecast;
    forecast_make(&forecast, &forecaster, position);
    return forecast;
}

static int worth_of(const Position *position) {
    Forecaster forecaster;
    forecaster_init(&forecaster);
    return forecast_worth(&forecaster, position);
}

static void symmetries_change_no_pattern(void **state) {
    (void)state;
    Position position;
    position_start(&position, START_RANDOM, 7);
    int counts[PATTERNS];
    patterns_count(&position, counts);
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        Position image = position_image(&position, symmetry);
        int image_counts[PATTERNS];
        patterns_count(&image, image_counts);
        assert_memory_equal(counts, image_counts, sizeof counts);
    }
}

static void the_last_forecast_is_the_full_board(void **state) {
    (void)state;
    Random random = {1};
    for (int game = 0; game < 10; game++) {
        Position position = placed_at_random(POINTS - 1, &random);
        Forecast forecast = forecast_of(&position);
        assert_int_equal(forecast.count, 1);
        int expected = worth_of(&position) + forecast.placements[0].gain;
        action_play(&position, forecast.placements[0].action);
        assert_int_equal(expected, -worth_of_full_board(&position));
    }
}

static void a_gain_is_what_the_next_forecast_shows(void **state) {
    (void)state;
    Random random = {2};
    for (int pieces = 0; pieces < POINTS / 2; pieces += 7) {
        Position position = placed_at_random(pieces, &random);
        Forecast forecast = forecast_of(&position);
        Action actions[MAX_ACTIONS];
        assert_int_equal(forecast.count, legal_actions(&position, actions));
        int worth = worth_of(&position);
        int gains = 0;
        int errors = 0;
        for (const Placement *placement = forecast.placements;
             placement < forecast.placements + forecast.count; placement++) {
            Position child = position;
            assert_true(action_check(&child, placement->action, NULL));
            action_play(&child, placement->action);
            gains += abs(placement->gain);
            errors += abs(worth + placement->gain + worth_of(&child));
        }
        assert_true(errors < gains / 10);
    }
}

/* The score that the placer gains against random placing. */
static int lead_of(Searcher *searcher, int game, SearchRequest request) {
    Colour placer = (Colour)(game % COLOURS);
    Position position;
    position_start(&position, START_TOURNAMENT, 0);
    Random random = {(uint64_t)game};
    while (position.phase == PHASE_PLACE)
        action_play(&position, position.mover == placer
                                   ? think(searcher, &position, request)->lines[0].turns[0].first
                                   : turn_random(&position, &random).first);
    int lead = worth_of_full_board(&position) / FORECAST_PER_SCORE -
               pattern_weights[FIRST_MOVE_PATTERN] / WEIGHT_PER_SCORE;
    return placer == WHITE ? lead : -lead;
}

static void thought_builds_better_boards_than_chance_or_a_beginner(void **state) {
    SearchRequest weakest = request_for(0);
    weakest.rating = MIN_RATING;
    enum { GAMES = 60 };
    int leads[COLOURS] = {0};
    int weakest_leads = 0;
    for (int game = 0; game < GAMES; game++) {
        leads[game % COLOURS] += lead_of(*state, game, request_for(500));
        weakest_leads += lead_of(*state, game, weakest);
    }
    assert_true(leads[WHITE] > GAMES / 2 * SCORE_PER_LOGIT / 4);
    assert_true(leads[BLACK] > GAMES / 2 * SCORE_PER_LOGIT / 4);
    assert_true(weakest_leads < (leads[WHITE] + leads[BLACK]) * 9 / 10); /* about 0.82 of it */
}

static bool first_placement_varies(Searcher *searcher, SearchRequest request, bool by_seed) {
    Position position;
    position_start(&position, START_TOURNAMENT, 0);
    Action first = think(searcher, &position, request)->lines[0].turns[0].first;
    for (int game = 1; game < 20; game++) {
        request.seed = by_seed ? (uint64_t)game : 0;
        if (think(searcher, &position, request)->lines[0].turns[0].first != first)
            return true;
    }
    return false;
}

static void games_vary_by_seed_or_when_limited_by_time_alone(void **state) {
    SearchRequest timed = request_for(0);
    timed.budget = budget_fixed(1);
    assert_false(first_placement_varies(*state, request_for(1500), false));
    assert_true(first_placement_varies(*state, request_for(1500), true));
    assert_true(first_placement_varies(*state, timed, false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symmetries_change_no_pattern),
        cmocka_unit_test(the_last_forecast_is_the_full_board),
        cmocka_unit_test(a_gain_is_what_the_next_forecast_shows),
        cmocka_unit_test(thought_builds_better_boards_than_chance_or_a_beginner),
        cmocka_unit_test(games_vary_by_seed_or_when_limited_by_time_alone),
    };
    return cmocka_run_group_tests(tests, searcher_setup, searcher_teardown);
}
