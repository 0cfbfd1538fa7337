#include "rules/game.h"
#include "rules/notation.h"
#include "rules/positions.h"
#include "rules/start.h"
#include "support/check.h"

/* Spare stacks, out of every line of play below, so that neither side lacks a type. */
#define SPARES "Zi1 Ri2 Ti3 zi5 rh6 tg7 "

static void play(Position *position, const char *text) {
    Turn turn;
    Error error;
    if (!turn_parse(text, &turn, &error) || !turn_play(position, &turn, &error))
        fail_msg("%s: %s", text, error.text);
}

static void expect_refusal(const Position *before, const char *text, const char *cause) {
    Position position = *before;
    Turn turn;
    Error error;
    assert_true(turn_parse(text, &turn, NULL));
    assert_false(turn_play(&position, &turn, &error));
    assert_contains(error.text, cause);
    assert_true(position_equal(&position, before));
}

static void expect_refusal_with(const char *stacks, const char *side_and_phase, const char *text,
                                const char *cause) {
    Position position = position_with(stacks, side_and_phase);
    expect_refusal(&position, text, cause);
}

static void expect_stack(const Position *position, const char *point_name, const char *stack) {
    Point point = 0;
    assert_true(point_parse(point_name, &point, NULL));
    assert_string_equal(stack_text(position->stacks[point]).text, stack);
}

static void expect_outcome(const Position *position, Colour winner, Ending ending) {
    Action actions[MAX_ACTIONS];
    assert_int_equal(position_outcome(position).ending, ending);
    assert_int_equal(position_outcome(position).winner, winner);
    assert_int_equal(legal_actions(position, actions), 0);
}

static void the_worked_example_holds(void **state) {
    (void)state;
    Position start = position_with(SPARES "Za1 tb1 za5 Tc1 2td2 3rb2", "w 1");
    Position far = start;
    play(&far, "a1-a5");
    expect_stack(&far, "a5", "Z");
    expect_stack(&far, "a1", ".");

    Position near = start;
    play(&near, "a1-b1,c1-b1");
    expect_stack(&near, "b1", "2T");
    Position later = position_with(SPARES "2Tb1 2tc2 3rb2 tc1", "w 1");
    expect_refusal(&later, "b1-b2", "b1 (height 2) cannot capture b2 (height 3)");
    play(&later, "b1-c2,c2-c1");
    expect_stack(&later, "c1", "2T");
}

static void type_gives_no_strength(void **state) {
    (void)state;
    Position position = position_with(SPARES "Za1 2ta2 Tc1 zc2", "w 1");
    expect_refusal(&position, "a1-a2", "cannot capture");
    play(&position, "c1-c2");
    expect_stack(&position, "c2", "T");
}

static void a_move_never_ends_on_an_empty_point(void **state) {
    (void)state;
    expect_refusal_with(SPARES "Za1 ta3", "w 1", "a1-a2", "a2 is empty");
    expect_refusal_with(SPARES "Za1 ta3", "w 2", "a1-a2", "a2 is empty");
}

static void the_first_action_is_a_capture(void **state) {
    (void)state;
    Position position = position_with(SPARES "Za1 Ta2 ta3", "w 1");
    expect_refusal(&position, "pass", "must capture");
    expect_refusal(&position, "a1-a2", "must capture");
}

static void buried_pieces_do_not_count(void **state) {
    (void)state;
    Position position = position_with("Za1 Ta2 Ri1 zi2 ri5 tg7", "w 2");
    play(&position, "a2-a1");
    expect_outcome(&position, BLACK, END_NO_TZAARS);
}

static void nothing_jumps_or_crosses_the_hole(void **state) {
    (void)state;
    expect_refusal_with(SPARES "Za1 ta2 ta3", "w 1", "a1-a3", "cannot jump over a2");
    expect_refusal_with(SPARES "Ze4 te6 te3", "w 1", "e4-e6", "cannot cross the hole");
    expect_refusal_with(SPARES "Za1 ta2 tb3", "w 1", "a1-b3", "not in a line");
}

static void the_opening_is_one_capture(void **state) {
    (void)state;
    Position position;
    position_start(&position, START_FIXED, 0);
    expect_refusal(&position, "a5-a4,b6-b5", "single capture");
    play(&position, "a5-a4,pass");
    assert_int_equal(position.mover, BLACK);
    assert_int_equal(position.phase, PHASE_FIRST);
}

static void a_winning_capture_ends_the_turn(void **state) {
    (void)state;
    Position position = position_with("Za1 Ri1 Ti2 ra2 zi5 tg7", "w 1");
    expect_refusal(&position, "a1-a2,i1-i2", "the first action wins");
    play(&position, "a1-a2");
    expect_outcome(&position, WHITE, END_NO_TZARRAS);
}

static void a_side_with_no_capture_loses(void **state) {
    (void)state;
    Position position = position_with("2Za1 2Ri1 2Ti2 ta2 ra4 zi5 tg7", "w 1");
    play(&position, "a1-a2");
    assert_false(position_is_over(&position));
    play(&position, "pass");
    expect_outcome(&position, WHITE, END_NO_CAPTURE);
}

static void stacks_grow_to_any_height(void **state) {
    (void)state;
    Position position = position_with("14Za1 14Ta2 Ri1 Ti2 28za3 ri5 tg7", "w 2");
    play(&position, "a1-a2");
    expect_stack(&position, "a2", "28Z");
    play(&position, "a3-a2");
    expect_outcome(&position, BLACK, END_NO_TZAARS);
}

static void placing_runs_out_of_a_type(void **state) {
    (void)state;
    Position position =
        position_of("ZZZZZ/Zttttt/t....../......../......../......../......./....../..... w place");
    expect_refusal(&position, "Z@c3", "no Tzaar left");
    expect_refusal(&position, "T@a1", "a1 is occupied");
    expect_refusal(&position, "b1-b2", "must place");
    play(&position, "r@c3");
    expect_stack(&position, "c3", "R");
}

static void undo_restores_every_position(void **state) {
    (void)state;
    static Position before[MAX_STEPS];
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        Game game;
        position_start(before, (Start)(seed % STARTS), seed);
        game_init(&game, before);
        while (!position_is_over(&game.position)) {
            before[game.step_count] = game.position;
            Turn turn = turn_random(&game.position, &random);
            if (random_below(&random, 3) == 0)
                turn.second = NO_ACTION;
            assert_true(game_play(&game, turn, NULL));
        }
        while (game_undo(&game)) {
            assert_true(position_equal(&game.position, &before[game.step_count]));
            assert_int_equal(position_key(&game.position), position_key(&before[game.step_count]));
        }
        assert_int_equal(game.step_count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example_holds),
        cmocka_unit_test(type_gives_no_strength),
        cmocka_unit_test(a_move_never_ends_on_an_empty_point),
        cmocka_unit_test(the_first_action_is_a_capture),
        cmocka_unit_test(buried_pieces_do_not_count),
        cmocka_unit_test(nothing_jumps_or_crosses_the_hole),
        cmocka_unit_test(the_opening_is_one_capture),
        cmocka_unit_test(a_winning_capture_ends_the_turn),
        cmocka_unit_test(a_side_with_no_capture_loses),
        cmocka_unit_test(stacks_grow_to_any_height),
        cmocka_unit_test(placing_runs_out_of_a_type),
        cmocka_unit_test(undo_restores_every_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
