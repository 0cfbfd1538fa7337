/* The board of tzaar.h, through its header alone, and against the plain rules. */
#include "base/random.h"
#include "library/tzaar.h"
#include "rules/reference.h"
#include "support/check.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ENDGAME "Zz.../....../R....../......../T......./......../2r....../....../....t w 1"

typedef struct {
    char text[TZAAR_TEXT_SIZE];
} Text;

static TzaarTurn turns[TZAAR_MAX_LEGAL_TURNS];

static Text text_of(TzaarAction first, TzaarAction second) {
    Text written;
    tzaar_turn_text((TzaarTurn){first, second}, written.text);
    return written;
}

static Text position_of(const TzaarBoard *board) {
    Text written;
    tzaar_board_position(board, written.text);
    return written;
}

static void play(TzaarBoard *board, const char *text) {
    TzaarTurn turn;
    assert_true(tzaar_turn_parse(text, &turn, NULL));
    assert_true(tzaar_board_play_turn(board, turn, NULL));
}

/* Calls `check` in every position of some seeded games from each start. */
static void in_seeded_games(int games, void (*check)(TzaarBoard *board, Random *random)) {
    static const char *const starts[] = {"fixed", "random", "tournament"};
    TzaarBoard *board = tzaar_board_create();
    for (int game = 0; game < games; game++) {
        Random random = {(uint64_t)game};
        assert_true(tzaar_board_start(board, starts[game % 3], (uint64_t)game, NULL));
        for (;;) {
            check(board, &random);
            TzaarAction actions[TZAAR_MAX_LEGAL_ACTIONS];
            int count = tzaar_board_legal_actions(board, actions);
            if (!count)
                break;
            Reference plain = reference_parse(position_of(board).text);
            TzaarAction action = actions[random_below(&random, count)];
            assert_true(tzaar_board_play_action(board, action, NULL));
            reference_play(&plain, text_of(action, TZAAR_NO_ACTION).text);
            Buffer expected = {0};
            reference_print(&plain, &expected);
            assert_string_equal(position_of(board).text, buffer_text(&expected));
            buffer_destroy(&expected);
        }
    }
    tzaar_board_destroy(board);
}

static void expect_plain_actions(TzaarBoard *board, const Reference *plain) {
    TzaarAction actions[TZAAR_MAX_LEGAL_ACTIONS];
    int count = tzaar_board_legal_actions(board, actions);
    TzaarMask mask;
    tzaar_boards_observe(&board, 1, NULL, &mask, NULL);
    Buffer found = {0};
    Buffer expected = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&found, "%s ", text_of(actions[i], TZAAR_NO_ACTION).text);
        assert_true(mask.legal[actions[i]]);
        mask.legal[actions[i]] = false;
    }
    assert_memory_equal(&mask, &(TzaarMask){0}, sizeof mask);
    reference_actions(plain, &expected);
    assert_string_equal(buffer_text(&found), buffer_text(&expected));
    buffer_destroy(&found);
    buffer_destroy(&expected);
}

static void expect_plain_stacks(TzaarBoard *board, const Reference *plain) {
    TzaarStack stacks[TZAAR_POINTS];
    tzaar_board_stacks(board, stacks);
    const TzaarStack *stack = stacks;
    TzaarObservation expected = {0};
    int counts[2][3] = {{0}};
    for (int x = 0; x < TZAAR_GRID; x++) {
        for (int y = 0; y < TZAAR_GRID; y++) {
            Cell cell = plain->cells[x][y];
            if (!cell.letter)
                continue;
            expected.planes[6 + tzaar_board_phase(board)][x][y] = 1;
            if (stack->colour == TZAAR_NOBODY) {
                assert_int_equal(cell.letter, '.');
            } else {
                assert_int_equal(cell.letter, "ZRTzrt"[3 * stack->colour + stack->type]);
                assert_int_equal(cell.height, stack->height);
                bool own = !isupper(cell.letter) == (plain->mover == 'b');
                expected.planes[(own ? 0 : 3) + stack->type][x][y] = stack->height;
                counts[stack->colour][stack->type]++;
            }
            stack++;
        }
    }
    TzaarObservation found;
    tzaar_boards_observe(&board, 1, &found, NULL, NULL);
    assert_memory_equal(&found, &expected, sizeof found);
    for (int kind = 0; kind < 6; kind++)
        assert_int_equal(tzaar_board_count(board, (TzaarColour)(kind / 3), (TzaarType)(kind % 3)),
                         counts[kind / 3][kind % 3]);
}

static void expect_plain_state(TzaarBoard *board, Random *random) {
    (void)random;
    Reference plain = reference_parse(position_of(board).text);
    assert_int_equal("wb"[tzaar_board_mover(board)], plain.mover);
    assert_int_equal("p112"[tzaar_board_phase(board)], plain.phase);
    assert_int_equal("\0wb"[tzaar_board_winner(board) + 1], reference_winner(&plain));
    expect_plain_actions(board, &plain);
    expect_plain_stacks(board, &plain);
}

static void seeded_games_agree_with_the_plain_rules(void **state) {
    (void)state;
    in_seeded_games(30, expect_plain_state);
}

typedef struct {
    char turn[16];
    Text after;
    size_t order;
} Way;

typedef struct {
    Way *all;
    size_t count;
} Ways;

/* Every way to finish the turn, by the plain rules. */
static void list_ways(const Reference *plain, const char *so_far, Ways *ways) {
    Buffer actions = {0};
    reference_actions(plain, &actions);
    char *rest = NULL;
    for (char *action = actions.data ? strtok_r(actions.data, " ", &rest) : NULL; action;
         action = strtok_r(NULL, " ", &rest)) {
        Reference after = *plain;
        reference_play(&after, action);
        Way way = {.order = ways->count};
        snprintf(way.turn, sizeof way.turn, "%s%s%s", so_far, *so_far ? "," : "", action);
        if (after.mover == plain->mover) {
            list_ways(&after, way.turn, ways);
            continue;
        }
        Buffer text = {0};
        reference_print(&after, &text);
        snprintf(way.after.text, sizeof way.after.text, "%s", buffer_text(&text));
        buffer_destroy(&text);
        ways->all[ways->count++] = way;
    }
    buffer_destroy(&actions);
}

static int by_order(const void *one, const void *other) {
    return (int)((const Way *)one)->order - (int)((const Way *)other)->order;
}

static int by_position(const void *one, const void *other) {
    int difference = strcmp(((const Way *)one)->after.text, ((const Way *)other)->after.text);
    return difference ? difference : by_order(one, other);
}

static void expect_plain_turns(TzaarBoard *board, Random *random) {
    int count = tzaar_board_legal_turns(board, turns);
    if (count > 500 && random_below(random, count) > 100) /* the plain rules are slow */
        return;
    static Way all[TZAAR_MAX_LEGAL_TURNS];
    Ways ways = {all, 0};
    Reference plain = reference_parse(position_of(board).text);
    list_ways(&plain, "", &ways);
    qsort(all, ways.count, sizeof *all, by_position);
    size_t different = 0;
    for (size_t i = 0; i < ways.count; i++)
        if (!different || strcmp(all[i].after.text, all[different - 1].after.text) != 0)
            all[different++] = all[i];
    qsort(all, different, sizeof *all, by_order);
    assert_int_equal(count, different);
    for (int i = 0; i < count; i++)
        assert_string_equal(text_of(turns[i].first, turns[i].second).text, all[i].turn);
}

static void legal_turns_are_the_first_way_to_each_position(void **state) {
    (void)state;
    in_seeded_games(12, expect_plain_turns);
}

static void expect_symmetry(TzaarBoard *board, Random *random) {
    int symmetry = random_below(random, TZAAR_SYMMETRIES);
    TzaarBoard *pair[] = {board, tzaar_board_copy(board)};
    assert_true(tzaar_board_transform(pair[1], symmetry));
    TzaarMask masks[2];
    tzaar_boards_observe(pair, 2, NULL, masks, NULL);
    for (int action = 0; action < TZAAR_ACTIONS; action++)
        assert_int_equal(masks[0].legal[action],
                         masks[1].legal[tzaar_action_image((TzaarAction)action, symmetry)]);

    Text image = position_of(pair[1]);
    TzaarTurn last;
    if (tzaar_board_undo(pair[1], &last))
        assert_true(tzaar_board_play_turn(pair[1], last, NULL));
    assert_string_equal(position_of(pair[1]).text, image.text);
    tzaar_board_destroy(pair[1]);
}

static void the_rules_hold_under_every_symmetry(void **state) {
    (void)state;
    in_seeded_games(6, expect_symmetry);
    enum { A1 = 0, A5 = 4, E1 = 26, I5 = 59 };
    assert_int_equal(tzaar_point_image(A1, 2), E1);
    assert_int_equal(tzaar_point_image(A1, 6), I5);
    assert_int_equal(tzaar_point_image(A1, 1), A1);
    assert_int_equal(tzaar_point_image(A5, 1), E1);
}

static void actions_keep_their_numbers(void **state) {
    (void)state;
    int previous = -1;
    for (int number = 0; number < TZAAR_ACTIONS; number++) {
        TzaarAction action = (TzaarAction)number;
        TzaarTurn read;
        assert_true(tzaar_turn_parse(text_of(action, TZAAR_NO_ACTION).text, &read, NULL));
        assert_int_equal(read.first, action);
        if (number >= TZAAR_FIRST_PLACEMENT)
            continue;
        int rank = TZAAR_POINTS * tzaar_action_source(action) + tzaar_action_target(action);
        assert_true(rank > previous);
        previous = rank;
    }
    assert_string_equal(text_of(0, 959).text, "a1-a2,i5-i4");
    assert_string_equal(text_of(960, 1021).text, "Z@a1,R@a2");
    assert_string_equal(text_of(1139, TZAAR_PASS).text, "T@i5,pass");
    assert_int_equal(tzaar_action_source(960), -1);
    assert_int_equal(tzaar_action_target(TZAAR_PASS), -1);
}

static void steps_are_taken_back_as_they_were_played(void **state) {
    (void)state;
    TzaarBoard *board = tzaar_board_create();
    Text start = position_of(board);
    uint64_t key = tzaar_board_key(board);
    play(board, "a5-a4,pass");
    play(board, "a3-a4");
    play(board, "a1-a2");
    TzaarBoard *copy = tzaar_board_copy(board);
    static const char *const steps[] = {"a1-a2", "a3-a4", "a5-a4"};
    for (size_t i = 0; i < COUNT(steps); i++) {
        TzaarTurn undone;
        assert_int_not_equal(tzaar_board_key(board), key);
        assert_true(tzaar_board_undo(board, &undone));
        assert_string_equal(text_of(undone.first, undone.second).text, steps[i]);
    }
    assert_false(tzaar_board_undo(board, NULL));
    assert_string_equal(position_of(board).text, start.text);
    assert_int_equal(tzaar_board_key(board), key);
    assert_int_equal(tzaar_board_history(copy, turns), 2);
    assert_string_equal(text_of(turns[1].first, turns[1].second).text, "a3-a4,a1-a2");
    tzaar_board_destroy(copy);
    tzaar_board_destroy(board);
}

static void refusals_name_the_cause_and_change_nothing(void **state) {
    (void)state;
    TzaarBoard *board = tzaar_board_create();
    Text start = position_of(board);
    TzaarError error;
    TzaarTurn turn;
    assert_false(tzaar_board_start(board, "shuffled", 0, &error));
    assert_contains(error.text, "is not a start");
    assert_false(tzaar_board_setup(board, "ttttT w 1", &error));
    assert_contains(error.text, "column b");
    assert_false(tzaar_turn_parse("a1-a2,d4-f5", &turn, &error));
    assert_contains(error.text, "d4 and f5");
    assert_false(tzaar_board_play_action(board, 0, &error));
    assert_contains(error.text, "a1 is black's");
    static const TzaarAction no_actions[] = {-2, TZAAR_ACTIONS, INT16_MAX, INT16_MIN};
    for (size_t i = 0; i < COUNT(no_actions); i++) {
        assert_false(tzaar_board_play_turn(board, (TzaarTurn){0, no_actions[i]}, &error));
        assert_contains(error.text, "is not an action's number");
        assert_string_equal(text_of(no_actions[i], 0).text, "");
        assert_int_equal(tzaar_action_image(no_actions[i], 0), TZAAR_NO_ACTION);
        assert_int_equal(tzaar_action_source(no_actions[i]), -1);
        assert_int_equal(tzaar_point_image(0, no_actions[i]), -1);
        assert_false(tzaar_board_transform(board, no_actions[i]));
    }
    assert_int_equal(tzaar_board_count(board, TZAAR_NOBODY, TZAAR_TOTT), -1);
    assert_string_equal(position_of(board).text, start.text);
    tzaar_board_destroy(board);
}

static void a_batch_plays_on_all_boards_or_on_none(void **state) {
    (void)state;
    TzaarBoard *boards[] = {tzaar_board_create(), tzaar_board_create()};
    assert_true(tzaar_board_setup(boards[0], ENDGAME, NULL));
    TzaarAction actions[] = {0, TZAAR_PASS};
    int8_t rewards[2];
    TzaarError error;
    assert_false(tzaar_boards_play(boards, 2, actions, rewards, &error));
    assert_starts_with(error.text, "board 1, action 1140: ");
    assert_string_equal(position_of(boards[0]).text, ENDGAME);

    tzaar_board_legal_turns(boards[1], turns);
    actions[1] = turns[0].first;
    assert_true(tzaar_boards_play(boards, 2, actions, rewards, NULL));
    assert_memory_equal(rewards, ((int8_t[]){1, 0}), 2);
    assert_int_equal(tzaar_board_ending(boards[0]), TZAAR_NO_TZAARS);
    assert_int_equal(tzaar_board_ending(boards[1]), TZAAR_UNFINISHED);
    tzaar_board_destroy(boards[0]);
    tzaar_board_destroy(boards[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_games_agree_with_the_plain_rules),
        cmocka_unit_test(legal_turns_are_the_first_way_to_each_position),
        cmocka_unit_test(the_rules_hold_under_every_symmetry),
        cmocka_unit_test(actions_keep_their_numbers),
        cmocka_unit_test(steps_are_taken_back_as_they_were_played),
        cmocka_unit_test(refusals_name_the_cause_and_change_nothing),
        cmocka_unit_test(a_batch_plays_on_all_boards_or_on_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
