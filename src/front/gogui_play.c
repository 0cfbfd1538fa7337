#include "front/gogui_play.h"

#include "front/gogui_clicks.h"
#include "gtp/arguments.h"

#include <string.h>

typedef struct {
    Spot selected; /* before the click */
    bool played_action;
} PastClick;

/* Any standard command may have begun a new game since the last click. */
static Mouse *mouse_of(const Call *call) {
    Mouse *mouse = call->dialect->state;
    if (mouse->game != call->session->games_begun) {
        buffer_clear(&mouse->past);
        *mouse = (Mouse){call->session->games_begun, NO_SPOT, .past = mouse->past};
    }
    return mouse;
}

Spot gogui_selection(const Call *call) {
    return mouse_of(call)->selected;
}

static bool remember(Call *call, bool played_action) {
    Mouse *mouse = mouse_of(call);
    PastClick past = {mouse->selected, played_action};
    buffer_append(&mouse->past, (const char *)&past, sizeof past);
    return !mouse->past.failed || fail(call->error, "out of memory");
}

static bool click_on(Call *call, Spot spot) {
    Mouse *mouse = mouse_of(call);
    Click click;
    if (!click_read(&call->session->game.position, mouse->selected, spot, &click, call->error))
        return fail_within(call->error, "illegal move");
    if (!remember(call, click.action != NO_ACTION))
        return false;
    mouse->selected = click.selected;
    if (click.action == NO_ACTION)
        return true;
    mouse->plan =
        (Turn){.first = click.action == mouse->plan.first ? mouse->plan.second : NO_ACTION};
    return session_play(call->session, (Turn){.first = click.action}, call->error);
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
static Spot name_next_click(Call *call, Action action) {
    Spot spot = click_towards(action, gogui_selection(call));
    buffer_add(call->reply, cell_text(spot_cell(spot, call->session->game.position.mover)).text);
    return spot;
}

static bool follow_plan(Call *call) {
    Mouse *mouse = mouse_of(call);
    if (!click_on(call, name_next_click(call, mouse->plan.first)))
        return false;
    if (mouse->plan.first == NO_ACTION)
        session_ponder(call->session);
    return true;
}

static bool finish_genmove(Call *call, const Task *thought) {
    if (session_would_resign(call->session, thought)) {
        buffer_add(call->reply, "resign");
        return true;
    }
    session_charge(call->session, thought);
    mouse_of(call)->plan = thought->report.lines[0].turns[0];
    return follow_plan(call);
}

bool gogui_genmove(Call *call) {
    Colour colour;
    if (!argument_colour(call, 0, &colour))
        return false;
    if (is_waiting(call, colour)) {
        buffer_add(call->reply, "pass");
        return remember(call, false);
    }
    if (mouse_of(call)->plan.first != NO_ACTION)
        return follow_plan(call);
    return session_think(call->session, call_await(call, finish_genmove), call->error);
}

static bool finish_reg_genmove(Call *call, const Task *thought) {
    name_next_click(call, thought->report.lines[0].turns[0].first);
    return true;
}

bool gogui_reg_genmove(Call *call) {
    Colour colour;
    return argument_colour(call, 0, &colour) &&
           session_check_mover(call->session, colour, call->error) &&
           session_think(call->session, call_await(call, finish_reg_genmove), call->error);
}

bool gogui_undo(Call *call) {
    Mouse *mouse = mouse_of(call);
    PastClick past = {NO_SPOT, true}; /* a game from loadsgf has steps but no clicks */
    size_t size = mouse->past.length > 0 ? sizeof past : 0;
    memcpy(&past, buffer_text(&mouse->past) + mouse->past.length - size, size);
    if (past.played_action && !session_undo(call->session, call->error))
        return false;
    mouse->past.length -= size;
    mouse->selected = past.selected;
    mouse->plan = (Turn){0};
    return true;
}
