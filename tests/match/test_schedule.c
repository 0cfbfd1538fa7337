#include "match/games/schedule.h"

#include "match/games/starts.h"
#include "match/key_map.h"
#include "support/check.h"

static void expect_round(const Settings *settings, int round) {
    int games = GAMES_PER_PAIR * schedule_pairings(settings);
    int meetings[MAX_ENGINES][MAX_ENGINES] = {0};
    for (int number = (round - 1) * games; number < round * games; number++) {
        GameId id = schedule_game(settings, number);
        assert_int_equal(id.round, round);
        assert_int_equal(id.engines[WHITE], schedule_game(settings, number ^ 1).engines[BLACK]);
        meetings[id.engines[WHITE]][id.engines[BLACK]]++;
    }
    for (int white = 0; white < settings->engine_count; white++) {
        for (int black = 0; black < settings->engine_count; black++) {
            bool due = white != black && !(settings->gauntlet && white && black);
            assert_int_equal(meetings[white][black], due);
            assert_int_equal(schedule_has(settings, &(GameId){round, {white, black}}), due);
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
        start_round(&settings, &(Openings){0}, round, &game);
        assert_true(game.step_count > 5);
        assert_false(position_is_over(&game.position));
    }
}

/* Sums up the starts of so many rounds, which must all differ. */
static uint64_t digest_of_starts(const Settings *settings, const Openings *openings, int rounds) {
    KeyMap seen = {0};
    uint64_t digest = 0;
    for (int round = 1; round <= rounds; round++) {
        Game game;
        start_round(settings, openings, round, &game);
        uint64_t key = random_mix(position_key(&game.position));
        assert_false(key_map_get(&seen, key));
        assert_true(key_map_put(&seen, key, true, NULL));
        digest = random_mix(digest + key);
    }
    key_map_destroy(&seen);
    return digest;
}

static void a_seed_picks_the_same_5000_balanced_starts_in_every_release(void **state) {
    (void)state;
    Settings settings = {.balanced = true, .first_opening = 1, .seed = 1};
    assert_int_equal(digest_of_starts(&settings, &(Openings){0}, 5000), 0xa85d75ffd11ca104);
}

static void a_random_order_has_every_opening_once(void **state) {
    (void)state;
    Layout layouts[70];
    for (size_t count = 1; count <= COUNT(layouts); count++) {
        Position position;
        position_start(&position, START_RANDOM, count);
        layouts[count - 1] = position_layout(&position);
        Settings settings = {.shuffled = true, .first_opening = 3, .seed = count};
        digest_of_starts(&settings, &(Openings){layouts, count}, (int)count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pairing_meets_once_a_round_with_each_colour),
        cmocka_unit_test(each_round_is_in_one_shard),
        cmocka_unit_test(random_turns_never_end_a_game),
        cmocka_unit_test(a_seed_picks_the_same_5000_balanced_starts_in_every_release),
        cmocka_unit_test(a_random_order_has_every_opening_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
