#include "front/gogui/picture.h"

#include "front/gogui/clicks.h"

/* GoGui lays these over its wood at half strength. */
#define SELECTED_TINT "#ff0000"
#define CHOICE_TINT "#00e040"
#define LAST_TURN_TINT "#2060ff"
#define FIRST_ADVICE_TINT "#ff00ff"
#define SECOND_ADVICE_TINT "#00ffff"

/* GoGui erases its status line at once, so the prompt stands on a row of hidden cells beside the
 * tray of the side that it speaks to, a word to each. */
enum { PROMPT_WORDS = 3 };
static const Cell PROMPT_STARTS[COLOURS] = {[WHITE] = {5, 0}, [BLACK] = {0, 7}};

typedef struct {
    const char *words[PROMPT_WORDS];
} Prompt;

static char cell_symbol(const Position *position, Cell cell) {
    static const char stones[COLOURS] = {'O', 'X'};
    for (Colour side = WHITE; side < COLOURS; side++) {
        Spot spot = cell_spot(cell, side);
        if (spot == NO_SPOT)
            continue;
        if (spot == CENTRE || (spot < POINTS && position->stacks[spot] == EMPTY))
            return '.';
        return stones[spot < POINTS ? stack_colour(position->stacks[spot]) : side];
    }
    return '?';
}

void picture_stones(Buffer *out, const Position *position) {
    for (int y = GRID - 1; y >= 0; y--) {
        for (int x = 0; x < GRID; x++)
            buffer_add_char(out, cell_symbol(position, (Cell){x, y}));
        if (y > 0)
            buffer_add_char(out, '\n');
    }
}

void picture_cells(Buffer *out, SpotSet spots, Colour side) {
    FOR_EACH_POINT (spot, spots)
        buffer_printf(out, "%s%s", spot == set_first(spots) ? "" : " ",
                      cell_text(spot_cell(spot, side)).text);
}

static void draw(Buffer *out, const char *how, SpotSet spots, Colour side) {
    if (!spots)
        return;
    buffer_printf(out, "\n%s ", how);
    picture_cells(out, spots, side);
}

static void begin_label(Buffer *out, Cell cell) {
    buffer_printf(out, "\nLABEL %s ", cell_text(cell).text);
}

/* While placing, a tray holds the pieces in hand; then it counts the stacks that show each type. */
static int tray_count(const Position *position, Colour side, PieceType type) {
    return position->phase == PHASE_PLACE ? position_in_hand(position, side, type)
                                          : set_size(position_showing(position, side, type));
}

static void draw_side(Buffer *out, const Position *position, Colour side) {
    for (PieceType type = TZAAR; type < TYPES; type++) {
        SpotSet stacks = position_showing(position, side, type);
        if (type != TOTT)
            draw(out, type == TZAAR ? "SQUARE" : "CIRCLE", stacks | set_of(tray_spot(type)), side);
        begin_label(out, spot_cell(tray_spot(type), side));
        buffer_printf(out, "x%d", tray_count(position, side, type));
        FOR_EACH_POINT (point, stacks) {
            int height = stack_height(position->stacks[point]);
            begin_label(out, spot_cell(point, side));
            if (height > 1)
                buffer_printf(out, "%d", height);
            buffer_add_char(out, type_letter(type));
        }
    }
}

static void draw_pieces(Buffer *out, const Position *position) {
    buffer_add(out, "CLEAR");
    draw_side(out, position, WHITE);
    draw_side(out, position, BLACK);
}

static SpotSet action_spots(Action action) {
    return action == NO_ACTION ? 0 : set_of(action_from(action)) | set_of(action_to(action));
}

static SpotSet last_turn_points(const Game *game) {
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    if (count == 0)
        return 0;
    Turn last = turns[count - 1].turn;
    return (action_spots(last.first) | action_spots(last.second)) & ALL_POINTS;
}

static Prompt next_step(const Position *position, Spot selected) {
    const char *side = colour_title(position->mover);
    if (position->phase == PHASE_PLACE)
        return (Prompt){{side, "pick", selected == NO_SPOT ? "piece" : "point"}};
    if (selected != NO_SPOT)
        return (Prompt){{side, "pick", "target"}};
    if (position->phase == PHASE_SECOND)
        return (Prompt){{side, "2nd", "move"}};
    return (Prompt){{side, "must", "take"}};
}

static void draw_prompt(Buffer *out, Colour side, Prompt prompt) {
    for (int i = 0; i < PROMPT_WORDS; i++) {
        begin_label(out, (Cell){PROMPT_STARTS[side].x + i, PROMPT_STARTS[side].y});
        buffer_add(out, prompt.words[i]);
    }
}

static void draw_choices(Buffer *out, const Position *position, Spot selected) {
    SpotSet choices = click_choices(position, selected);
    if (set_has(choices, CENTRE)) {
        begin_label(out, spot_cell(CENTRE, position->mover));
        buffer_add(out, "pass");
    }
    if (selected != NO_SPOT) {
        draw(out, "COLOR " SELECTED_TINT, set_of(selected), position->mover);
        choices = click_targets(position, selected);
    }
    draw(out, "COLOR " CHOICE_TINT, choices, position->mover);
}

void picture_overlay(Buffer *out, const Game *game, Spot selected) {
    const Position *position = &game->position;
    draw_pieces(out, position);
    draw(out, "COLOR " LAST_TURN_TINT, last_turn_points(game), position->mover);
    draw_choices(out, position, selected);
    Outcome outcome = position_outcome(position);
    if (outcome.ending == END_NONE)
        draw_prompt(out, position->mover, next_step(position, selected));
    else
        draw_prompt(out, outcome.winner, (Prompt){{colour_title(outcome.winner), "has", "won"}});
}

void picture_mixing(Buffer *out, const Position *position, int clicks_due) {
    draw_pieces(out, position);
    draw(out, "COLOR " CHOICE_TINT, ALL_POINTS, WHITE);
    draw_prompt(out, WHITE, (Prompt){{"click", "to", "mix"}});
    begin_label(out, spot_cell(CENTRE, WHITE));
    buffer_printf(out, "%dx", clicks_due);
}

static void describe(Buffer *out, const Position *position, Action action, const char *tint) {
    if (action == PASS) {
        buffer_add(out, "pass");
    } else if (action_is_placement(action)) {
        buffer_printf(out, "place a %s (%s)", type_name(action_placed_type(action)), tint);
    } else if (stack_colour(position->stacks[action_to(action)]) != position->mover) {
        buffer_printf(out, "capture (%s)", tint);
    } else {
        buffer_printf(out, "stack (%s, onto the triangle)", tint);
    }
}

void picture_advice(Buffer *out, const Position *position, Turn turn) {
    Position before_last = *position;
    Action last = turn.first;
    describe(out, position, turn.first, "pink");
    if (turn.second != NO_ACTION) {
        action_play(&before_last, turn.first);
        last = turn.second;
        buffer_add(out, ", then ");
        describe(out, &before_last, last, "cyan");
    }
    Colour side = position->mover;
    draw(out, "COLOR " SECOND_ADVICE_TINT, action_spots(turn.second), side);
    draw(out, "COLOR " FIRST_ADVICE_TINT, action_spots(turn.first), side);
    draw(out, "TRIANGLE", set_of(action_to(last)) & before_last.by_colour[side], side);
}

void picture_outcome(Buffer *out, const Position *position) {
    Outcome outcome = position_outcome(position);
    if (outcome.ending == END_NONE) {
        buffer_add(out, "The game is not over.");
        return;
    }
    buffer_printf(out, "%s wins: %s has no %s left.", colour_title(outcome.winner),
                  colour_title(opponent(outcome.winner)), ending_lack(outcome.ending));
}
