/* GoGui's moves: the commands that click, and take clicks back. */
#ifndef TZAAR_FRONT_GOGUI_PLAY_H
#define TZAAR_FRONT_GOGUI_PLAY_H

#include "front/gogui_grid.h"
#include "gtp/command.h"

/* What GoGui's game holds beyond the session's. It is the dialect's state. */
typedef struct {
    uint64_t game; /* the session's games_begun when the rest was last valid */
    Spot selected;
    Turn plan;   /* what is left of the turn that genmove is handing out */
    Buffer past; /* what undo needs to know of each click */
} Mouse;

/* The spot that the mover has selected, or NO_SPOT. */
Spot gogui_selection(const Call *call);

Handler gogui_play, gogui_genmove, gogui_reg_genmove, gogui_undo;

#endif
