#include "front/gogui/clicks.h"

/* The pass counts as an action whose source is the centre. */
static SpotSet sources(const Position *position) {
    Action actions[MAX_ACTIONS];
    SpotSet set = 0;
    for (int i = legal_actions(position, actions) - 1; i >= 0; i--)
        set |= set_of(action_from(actions[i]));
    return set;
}

SpotSet click_targets(const Position *position, Spot selected) {
    Action actions[MAX_ACTIONS];
    SpotSet set = 0;
    for (int i = legal_actions(position, actions) - 1; i >= 0; i--)
        if (action_from(actions[i]) == selected)
            set |= set_of(action_to(actions[i]));
    return set;
}

/* A click on another of one's own stacks moves the selection there, except in the second action,
 * where it means stacking. */
static bool may_select(const Position *position, Spot selected) {
    return selected == NO_SPOT || position->phase != PHASE_SECOND;
}

SpotSet click_choices(const Position *position, Spot selected) {
    SpotSet choices = click_targets(position, selected);
    return choices |
           (may_select(position, selected) ? sources(position) : set_of(selected) | set_of(CENTRE));
}

static bool refuse(const Position *position, Spot selected, Spot spot, Error *error) {
    if (spot == CENTRE)
        return fail(error, "only a turn's second action can be passed");
    if (spot >= POINTS && position->phase != PHASE_PLACE)
        return fail(error, "the tray is only for placing");
    if (spot >= POINTS)
        return fail(error, "no %s is left to place", type_name((PieceType)(spot - POINTS)));
    if (selected != NO_SPOT)
        return action_check(position, action_move(selected, spot), error);
    if (position->phase == PHASE_PLACE)
        return fail(error, "first pick a piece from the tray");
    return fail(error, "%s has no stack on %s that can move", colour_name(position->mover),
                point_text(spot).text);
}

bool click_read(const Position *position, Spot selected, Spot spot, Click *click, Error *error) {
    if (!set_has(click_choices(position, selected), spot))
        return refuse(position, selected, spot, error);
    *click = (Click){NO_SPOT, NO_ACTION};
    if (spot == CENTRE)
        click->action = PASS;
    else if (selected != NO_SPOT && set_has(click_targets(position, selected), spot))
        click->action = action_move(selected, spot);
    else if (spot != selected)
        click->selected = spot;
    return true;
}

Spot click_towards(Action action, Spot selected) {
    if (selected == NO_SPOT || action == PASS)
        return action_from(action);
    return selected == action_from(action) ? action_to(action) : selected;
}
