#include "front/gogui/play.h"

#include "base/random.h"
#include "engine/session_record.h"
#include "engine/session_searches.h"
#include "front/gogui/clicks.h"
#include "gtp/arguments.h"

#include <string.h>

/* How things stood before a click. */
typedef struct {
    Mixing mixing;
    Spot selected;
    bool played_action;
} PastClick;

static bool is_unmixed(const Session *session) {
    Position unmixed;
    position_start(&unmixed, START_RANDOM, 0);
    return position_equal(&session->game.position, &unmixed);
}

/* Any standard command may have begun a new game since the last click. */
Mouse *gogui_mouse(const Call *call) {
    Mouse *mouse = call->dialect->state;
    if (mouse->game != call->session->games_begun) {
        mouse->game = call->session->games_begun;
        mouse->mixing = (Mixing){0, mouse->mixes && is_unmixed(call->session) ? MIXING_CLICKS : 0};
        mouse->selected = NO_SPOT;
        buffer_clear(&mouse->past);
    }
    return mouse;
}

static bool remember(Call *call, bool played_action) {
    Mouse *mouse = gogui_mouse(call);
    PastClick past = {mouse->mixing, mouse->selected, played_action};
    buffer_append(&mouse->past, (const char *)&past, sizeof past);
    return !mouse->past.failed || fail(call->error, "out of memory");
}

static void set_mixing(Call *call, Mixing mixing) {
    Mouse *mouse = gogui_mouse(call);
    session_new_game(call->session, (StartChoice){START_RANDOM, true, mixing.seed});
    mouse->game = call->session->games_begun;
    mouse->mixing = mixing;
}

static bool mix(Call *call, Spot spot) {
    if (spot >= POINTS)
        return fail(call->error, "illegal move: first click any piece, to mix the board");
    if (!remember(call, false))
        return false;
    Mixing before = gogui_mouse(call)->mixing;
    set_mixing(call, (Mixing){before.seed * POINTS + (uint64_t)spot + 1, before.clicks_due - 1});
    return true;
}

static bool click_on(Call *call, Spot spot) {
    Mouse *mouse = gogui_mouse(call);
    if (mouse->mixing.clicks_due > 0)
        return mix(call, spot);
    Click click;
    if (!click_read(&call->session->game.position, mouse->selected, spot, &click, call->error))
        return fail_within(call->error, "illegal move");
    if (!remember(call, click.action != NO_ACTION))
        return false;
    mouse->selected = click.selected;
    return click.action == NO_ACTION ||
           session_play(call->session, (Turn){.first = click.action}, call->error);
}

/* gogui-twogtp alternates strictly, so a side that is not to move fills the gaps with passes. */
static bool is_waiting(const Call *call, Colour colour) {
    return !session_check_mover(call->session, colour, NULL);
}

bool gogui_play(Call *call) {
    Colour colour;
    if (!argument_colour(call, 0, &colour))
        return false;
    if (argument_is(call, 1, "resign"))
        return true;
    if (argument_is(call, 1, "pass"))
        return is_waiting(call, colour) ? remember(call, false) : click_on(call, CENTRE);

    Cell cell;
    if (!cell_parse(call->arguments[1], &cell))
        return fail(call->error, "syntax error: a click is a cell from A1 to J9, or pass");
    if (!session_check_mover(call->session, colour, call->error))
        return false;
    Spot spot = cell_spot(cell, colour);
    if (spot == NO_SPOT)
        return fail(call->error, "illegal move: %s is neither on the board nor in %s's tray",
                    cell_text(cell).text, colour_name(colour));
    return click_on(call, spot);
}

/* A pass is named by the centre, since two passes in a row would end GoGui's game. */
static Spot name_click(Call *call, Spot spot) {
    buffer_add(call->reply, cell_text(spot_cell(spot, call->session->game.position.mover)).text);
    return spot;
}

static Spot any_point(void) {
    return (Spot)(random_fresh_seed() % POINTS);
}

static bool follow_plan(Call *call) {
    Spot next = click_towards(call->session->plan.first, gogui_mouse(call)->selected);
    return click_on(call, name_click(call, next));
}

static bool finish_genmove(Call *call, const Task *search) {
    if (!session_would_resign(call->session, search))
        return follow_plan(call);
    buffer_add(call->reply, "resign");
    return true;
}

bool gogui_genmove(Call *call) {
    Colour colour;
    if (!argument_colour(call, 0, &colour))
        return false;
    if (is_waiting(call, colour)) {
        buffer_add(call->reply, "pass");
        return remember(call, false);
    }
    if (gogui_mouse(call)->mixing.clicks_due > 0)
        return mix(call, name_click(call, any_point()));
    if (call->session->plan.first != NO_ACTION)
        return follow_plan(call);
    return session_choose_turn(call->session, call_await(call, finish_genmove), call->error);
}

static bool finish_reg_genmove(Call *call, const Task *search) {
    name_click(call, click_towards(task_best_turn(search).first, gogui_mouse(call)->selected));
    return true;
}

bool gogui_reg_genmove(Call *call) {
    return argument_mover(call, 0) &&
           session_think(call->session, call_await(call, finish_reg_genmove), call->error);
}

bool gogui_undo(Call *call) {
    Mouse *mouse = gogui_mouse(call);
    PastClick past;
    call->session->plan = (Turn){0};
    if (mouse->past.length == 0) /* a game from loadsgf has turns, but no clicks */
        return session_undo(call->session, call->error);
    mouse->past.length -= sizeof past;
    memcpy(&past, mouse->past.data + mouse->past.length, sizeof past);
    mouse->selected = past.selected;
    if (past.mixing.clicks_due > 0)
        set_mixing(call, past.mixing);
    return !past.played_action || session_undo(call->session, call->error);
}
