/* Actions by mouse: one click selects a stack, or a piece in the tray, and one sends it off. */
#ifndef TZAAR_FRONT_GOGUI_CLICKS_H
#define TZAAR_FRONT_GOGUI_CLICKS_H

#include "front/gogui/grid.h"
#include "rules/action.h"

/* What a click leads to. */
typedef struct {
    Spot selected; /* or NO_SPOT */
    Action action; /* that it completes, or NO_ACTION */
} Click;

/* Where the selected spot can go; none for NO_SPOT. */
SpotSet click_targets(const Position *position, Spot selected);

/* Every spot that click_read accepts. */
SpotSet click_choices(const Position *position, Spot selected);

/* Reads the mover's click on `spot`, or says why it is illegal. The game must not be over. */
bool click_read(const Position *position, Spot selected, Spot spot, Click *click, Error *error);

/* The next click on the way to a legal action. */
Spot click_towards(Action action, Spot selected);

#endif
