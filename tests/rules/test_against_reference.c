/* Seeded random games, in which the fast core and the plain one must agree at every action. */
#include "rules/moves.h"
#include "rules/notation.h"
#include "rules/positions.h"
#include "rules/reference.h"
#include "rules/start.h"
#include "support/check.h"

static void expect_same_state(const Position *position, const Reference *reference) {
    Buffer text = {0};
    reference_print(reference, &text);
    assert_string_equal(position_text(position).text, buffer_text(&text));
    Position parsed = position_of(buffer_text(&text));
    assert_true(position_equal(&parsed, position));
    assert_int_equal(position_key(&parsed), position_key(position));
    buffer_destroy(&text);

    Outcome outcome = position_outcome(position);
    assert_int_equal(outcome.ending == END_NONE ? 0 : colour_name(outcome.winner)[0],
                     reference_winner(reference));
}

static void expect_same_actions(const Action *actions, int count, const Reference *reference) {
    Buffer fast = {0};
    Buffer slow = {0};
    for (int i = 0; i < count; i++) {
        Turn parsed;
        assert_true(turn_parse(action_text(actions[i]).text, &parsed, NULL));
        assert_int_equal(parsed.first, actions[i]);
        buffer_printf(&fast, "%s ", action_text(actions[i]).text);
    }
    reference_actions(reference, &slow);
    assert_string_equal(buffer_text(&fast), buffer_text(&slow));
    buffer_destroy(&fast);
    buffer_destroy(&slow);
}

static void expect_only_listed_pass_check(const Position *position, const Action *actions,
                                          int count) {
    bool listed[ACTION_CODES] = {0};
    for (int i = 0; i < count; i++)
        listed[actions[i]] = true;
    for (int code = 0; code < ACTION_CODES; code++)
        assert_int_equal(action_check(position, (Action)code, NULL), listed[code]);
}

static void play_out(const Position *start, Random *random) {
    Position position = *start;
    Reference reference = reference_parse(position_text(&position).text);
    for (;;) {
        Action actions[MAX_ACTIONS];
        int count = legal_actions(&position, actions);
        expect_same_state(&position, &reference);
        expect_same_actions(actions, count, &reference);
        if (random_below(random, 100) == 0)
            expect_only_listed_pass_check(&position, actions, count);
        if (count == 0)
            return;
        Action action = actions[random_below(random, count)];
        action_play(&position, action);
        reference_play(&reference, action_text(action).text);
    }
}

static void games_from_every_start_agree(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 90; seed++) {
        Position position;
        position_start(&position, (Start)(seed % STARTS), seed);
        play_out(&position, &(Random){seed});
    }
}

static void endgames_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int game = 0; game < 300; game++) {
        Position position = position_strewn(&random, 8 + game % 20);
        play_out(&position, &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_from_every_start_agree),
        cmocka_unit_test(endgames_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
