#include "match/games/schedule.h"

#include "support/check.h"

static void expect_round(const Settings *settings, int round) {
    int games = GAMES_PER_PAIR * schedule_pairings(settings);
    int meetings[MAX_ENGINES][MAX_ENGINES] = {0};
    for (int number = (round - 1) * games; number < round * games; number++) {
        GameId id = schedule_game(settings, number);
        assert_int_equal(id.round, round);
        assert_int_equal(id.engines[WHITE], schedule_game(settings, number ^ 1).engines[BLACK]);
        meetings[id.engines[WHITE]][id.engines[BLACK]]++;
        id.number = -1;
        assert_true(schedule_find(settings, &id));
        assert_int_equal(id.number, number);
    }
    for (int white = 0; white < settings->engine_count; white++) {
        for (int black = 0; black < settings->engine_count; black++) {
            bool due = white != black && !(settings->gauntlet && white && black);
            assert_int_equal(meetings[white][black], due);
            assert_int_equal(schedule_find(settings, &(GameId){0, round, {white, black}}), due);
        }
    }
}

static void each_pairing_meets_once_a_round_with_each_colour(void **state) {
    (void)state;
    for (int count = 2; count <= MAX_ENGINES; count = 2 * count - (count < 33 ? 1 : 2)) {
        for (int gauntlet = 0; gauntlet < 2; gauntlet++) {
            Settings settings = {.engine_count = count, .gauntlet = gauntlet};
            expect_round(&settings, 1);
            expect_round(&settings, schedule_max_rounds(&settings));
        }
    }
}

static void each_round_is_in_one_shard(void **state) {
    (void)state;
    Settings settings = {.engine_count = 2, .rounds = 10};
    for (settings.shards = 1; settings.shards <= 12; settings.shards++) {
        int owners[11] = {0};
        for (settings.shard = 1; settings.shard <= settings.shards; settings.shard++) {
            int rounds = 0;
            for (int round = 1; round <= settings.rounds; round++) {
                owners[round] += schedule_in_shard(&settings, round);
                rounds += schedule_in_shard(&settings, round);
            }
            assert_int_equal(schedule_share(&settings), GAMES_PER_PAIR * rounds);
        }
        for (int round = 1; round <= settings.rounds; round++)
            assert_int_equal(owners[round], 1);
    }
}

static void random_turns_never_end_a_game(void **state) {
    (void)state;
    Settings settings = {.start = START_FIXED, .plies = MAX_TURNS};
    for (int round = 1; round <= 50; round++) {
        Game game;
        schedule_open_game(&settings, &(Openings){0}, round, &game);
        assert_true(game.step_count > 5);
        assert_false(position_is_over(&game.position));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pairing_meets_once_a_round_with_each_colour),
        cmocka_unit_test(each_round_is_in_one_shard),
        cmocka_unit_test(random_turns_never_end_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
