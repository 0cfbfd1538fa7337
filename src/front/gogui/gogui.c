#include "front/gogui/gogui.h"

#include "front/gogui/advice.h"
#include "front/gogui/clicks.h"
#include "front/gogui/picture.h"
#include "front/gogui/play.h"

#include <inttypes.h>

static const Position *position_of(const Call *call) {
    return &call->session->game.position;
}

static bool game_id(Call *call) {
    buffer_add(call->reply, "Tzaar");
    return true;
}

static bool board_size(Call *call) {
    buffer_printf(call->reply, "%d hex", GRID);
    return true;
}

static bool board(Call *call) {
    picture_stones(call->reply, position_of(call));
    return true;
}

static bool board_gfx(Call *call) {
    const Mouse *mouse = gogui_mouse(call);
    if (mouse->mixing.clicks_due > 0)
        picture_mixing(call->reply, position_of(call), mouse->mixing.clicks_due);
    else
        picture_overlay(call->reply, &call->session->game, mouse->selected);
    return true;
}

static bool side_to_move(Call *call) {
    buffer_add(call->reply, colour_name(position_of(call)->mover));
    return true;
}

static bool legal_moves(Call *call) {
    const Mouse *mouse = gogui_mouse(call);
    SpotSet choices = mouse->mixing.clicks_due > 0
                          ? ALL_POINTS
                          : click_choices(position_of(call), mouse->selected);
    picture_cells(call->reply, choices, position_of(call)->mover);
    if (set_has(choices, CENTRE))
        buffer_add(call->reply, " pass");
    return true;
}

static bool final_result(Call *call) {
    picture_outcome(call->reply, position_of(call));
    return true;
}

static int pieces_lost(const Position *position, Colour colour) {
    int lost = PIECES_PER_SIDE;
    FOR_EACH_POINT (point, position->by_colour[colour])
        lost -= stack_height(position->stacks[point]);
    return position->phase == PHASE_PLACE ? 0 : lost;
}

static bool captured_count(Call *call) {
    buffer_printf(call->reply, "%d %d", pieces_lost(position_of(call), WHITE),
                  pieces_lost(position_of(call), BLACK));
    return true;
}

/* GoGui's files hold only clicks, so whoever reopens one must give the same flags. */
static bool title(Call *call) {
    StartChoice choice = call->session->settings->start;
    buffer_printf(call->reply, "TZAAR --start %s", start_name(choice.start));
    if (start_takes_seed(choice.start) && !gogui_mouse(call)->mixes)
        buffer_printf(call->reply, " --seed %" PRIu64, choice.seed);
    return true;
}

static bool do_nothing(Call *call) {
    (void)call;
    return true;
}

static const Command COMMANDS[] = {
    {"play", "COLOUR CELL", 2, 2, gogui_play, "click a cell, or pass"},
    {"genmove", "COLOUR", 1, 1, gogui_genmove, "make the next click of the engine's turn"},
    {"reg_genmove", "COLOUR", 1, 1, gogui_reg_genmove, "name the next click, without making it"},
    {"undo", "", 0, 0, gogui_undo, "take back one click"},
    {"gogui-rules_game_id", "", 0, 0, game_id, "the game's name"},
    {"gogui-rules_board_size", "", 0, 0, board_size, "the size and shape of the grid"},
    {"gogui-rules_board", "", 0, 0, board, "the colour on each cell"},
    {"gogui-rules_board_gfx", "", 0, 0, board_gfx, "types, heights, the selection and a prompt"},
    {"gogui-rules_side_to_move", "", 0, 0, side_to_move, "who clicks next"},
    {"gogui-rules_legal_moves", "", 0, 0, legal_moves, "the cells that can be clicked"},
    {"gogui-rules_final_result", "", 0, 0, final_result, "who has won, and why"},
    {"gogui-rules_captured_count", "", 0, 0, captured_count, "pieces lost by White and by Black"},
    {"gogui-title", "", 0, 0, title, "the window's title, which names the start"},
    {"gogui-interrupt", "", 0, 0, do_nothing, "tells GoGui that `# interrupt` works"},
    {"gogui-analyze_commands", "", 0, 0, gogui_list_advice, "the entries of the Analyze menu"},
    {"tzaar-hint", "", 0, 0, gogui_hint, "draw the best turn"},
    {"tzaar-evaluate", "", 0, 0, gogui_evaluate, "each side's chance to win"},
    {"tzaar-solve", "", 0, 0, gogui_solve, "prove the result, and draw a winning turn"},
};

void gogui_init(Gogui *gogui, const SessionSettings *settings) {
    *gogui = (Gogui){
        .settings = *settings,
        .dialect = {COMMANDS, sizeof COMMANDS / sizeof *COMMANDS, .state = &gogui->mouse},
        .mouse = {.mixes = settings->start.start == START_RANDOM && !settings->start.seeded}};
    if (gogui->mouse.mixes)
        gogui->settings.start.seed = 0;
    /* GoGui runs a second engine as its ruler, and both must have the same board. */
    gogui->settings.start.seeded = true;
}

void gogui_destroy(Gogui *gogui) {
    buffer_destroy(&gogui->mouse.past);
}
