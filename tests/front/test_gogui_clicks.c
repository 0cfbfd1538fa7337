/* The grid, the clicks and the picture, over random games from every start. */
#include "front/gogui/clicks.h"
#include "front/gogui/picture.h"
#include "rules/start.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static void for_each_position(void (*check)(const Game *game)) {
    for (Start start = START_FIXED; start < STARTS; start++) {
        Random random = {start};
        Position first;
        Game game;
        position_start(&first, start, 1);
        game_init(&game, &first);
        check(&game);
        while (!position_is_over(&game.position)) {
            Action action = turn_random(&game.position, &random).first;
            assert_true(game_play(&game, (Turn){.first = action}, NULL));
            check(&game);
        }
    }
}

static Spot spot_named(const char *name, Colour side) {
    Cell cell;
    assert_true(cell_parse(name, &cell));
    return cell_spot(cell, side);
}

static void cells_have_gtp_names(void **state) {
    (void)state;
    assert_string_equal(point_text(spot_named("A1", WHITE)).text, "a1");
    assert_string_equal(point_text(spot_named("f2", WHITE)).text, "f1");
    assert_string_equal(point_text(spot_named("J5", BLACK)).text, "i1");
    assert_int_equal(spot_named("E5", BLACK), CENTRE);
    assert_int_equal(spot_named("J1", WHITE), tray_spot(TZAAR));
    assert_int_equal(spot_named("C9", BLACK), tray_spot(TOTT));
    assert_int_equal(spot_named("C9", WHITE), NO_SPOT);
    assert_int_equal(spot_named("A6", WHITE), NO_SPOT);
    const char *const bad[] = {"", "A", "I1", "K1", "A0", "A10", "1A", "\3771"};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(cell_parse(bad[i], &(Cell){0}));
}

/* Adds the actions that one click can complete. Any click is read or refused with a cause. */
static void try_every_click(const Position *position, Spot selected, bool reached[ACTION_CODES]) {
    for (Spot spot = 0; spot < SPOTS; spot++) {
        Click click;
        Error error = {""};
        if (click_read(position, selected, spot, &click, &error))
            reached[click.action] = true;
        else
            assert_string_not_equal(error.text, "");
    }
}

static void check_clicks_reach_legal_actions(const Game *game) {
    const Position *position = &game->position;
    if (position_is_over(position)) {
        assert_int_equal(click_choices(position, NO_SPOT), 0);
        return;
    }
    bool reached[ACTION_CODES] = {false};
    bool legal[ACTION_CODES] = {[NO_ACTION] = true};
    try_every_click(position, NO_SPOT, reached);
    FOR_EACH_POINT (selected, click_choices(position, NO_SPOT) & ~set_of(CENTRE))
        try_every_click(position, selected, reached);
    Action actions[MAX_ACTIONS];
    for (int i = legal_actions(position, actions) - 1; i >= 0; i--)
        legal[actions[i]] = true;
    assert_memory_equal(reached, legal, sizeof legal);
}

static void clicks_reach_the_legal_actions_and_no_others(void **state) {
    (void)state;
    for_each_position(check_clicks_reach_legal_actions);
}

static void check_way_to_each_action(const Game *game) {
    Action actions[MAX_ACTIONS];
    for (int i = legal_actions(&game->position, actions) - 1; i >= 0; i--) {
        Click click = {action_from(actions[0]), NO_ACTION};
        for (int count = 0; count < 3 && click.action == NO_ACTION; count++) {
            Spot spot = click_towards(actions[i], click.selected);
            assert_true(click_read(&game->position, click.selected, spot, &click, NULL));
        }
        assert_int_equal(click.action, actions[i]);
    }
}

static void three_clicks_lead_from_a_selection_to_any_action(void **state) {
    (void)state;
    for_each_position(check_way_to_each_action);
}

static char symbol_at(const Buffer *stones, Cell cell) {
    return buffer_text(stones)[(GRID - 1 - cell.y) * (GRID + 1) + cell.x];
}

static void check_stacks_can_be_read(const Game *game) {
    Buffer stones = {0};
    Buffer overlay = {0};
    picture_stones(&stones, &game->position);
    picture_overlay(&overlay, game, NO_SPOT);
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = game->position.stacks[point];
        Cell cell = spot_cell(point, WHITE);
        char label[48];
        snprintf(label, sizeof label, "\nLABEL %s %s\n", cell_text(cell).text,
                 stack_text(stack_of(WHITE, stack_type(stack), stack_height(stack))).text);
        assert_int_equal(symbol_at(&stones, cell),
                         stack == EMPTY ? '.' : "OX"[stack_colour(stack)]);
        if (stack != EMPTY)
            assert_contains(buffer_text(&overlay), label);
    }
    buffer_destroy(&stones);
    buffer_destroy(&overlay);
}

static void every_stack_shows_its_colour_type_and_height(void **state) {
    (void)state;
    for_each_position(check_stacks_can_be_read);
}

/* GoGui crashes on a colour for a cell without an outline, and looks for that outline at y, x. */
static void check_colours_have_outlines(const Game *game) {
    const Position *position = &game->position;
    Buffer stones = {0};
    Buffer drawing = {0};
    picture_stones(&stones, position);
    picture_overlay(&drawing, game, NO_SPOT);
    if (!position_is_over(position)) {
        Turn turn = turn_random(position, &(Random){1});
        picture_advice(&drawing, position, turn);
    }
    for (const char *line = drawing.data; (line = strstr(line + 1, "\nCOLOR #"));) {
        for (const char *name = line + strlen("\nCOLOR #rrggbb"); *name == ' '; name += 3) {
            Cell cell;
            assert_true(cell_parse((char[]){name[1], name[2], '\0'}, &cell));
            assert_int_not_equal(symbol_at(&stones, (Cell){cell.y, cell.x}), '?');
        }
    }
    buffer_destroy(&stones);
    buffer_destroy(&drawing);
}

static void no_hidden_cell_is_coloured(void **state) {
    (void)state;
    for_each_position(check_colours_have_outlines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_have_gtp_names),
        cmocka_unit_test(clicks_reach_the_legal_actions_and_no_others),
        cmocka_unit_test(three_clicks_lead_from_a_selection_to_any_action),
        cmocka_unit_test(every_stack_shows_its_colour_type_and_height),
        cmocka_unit_test(no_hidden_cell_is_coloured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
