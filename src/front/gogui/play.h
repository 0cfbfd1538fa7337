/* GoGui's moves: the commands that click, and take clicks back. */
#ifndef TZAAR_FRONT_GOGUI_PLAY_H
#define TZAAR_FRONT_GOGUI_PLAY_H

#include "front/gogui/grid.h"
#include "gtp/command.h"

/* GoGui runs several copies of the engine, and its files hold nothing but clicks. So a random start
 * without a seed takes one from the game's first clicks, each of which mixes the board anew. */
enum { MIXING_CLICKS = 3 };
typedef struct {
    uint64_t seed;
    int clicks_due;
} Mixing;

/* What GoGui's game holds beyond the session's. It is the dialect's state. */
typedef struct {
    uint64_t game; /* the session's games_begun when the rest was last valid */
    bool mixes;    /* the command line asked for a random start, and gave no seed */
    Mixing mixing;
    Spot selected;
    Buffer past; /* what undo needs to know of each click */
} Mouse;

/* The dialect's state, brought up to date. */
Mouse *gogui_mouse(const Call *call);

Handler gogui_play, gogui_genmove, gogui_reg_genmove, gogui_undo;

#endif
