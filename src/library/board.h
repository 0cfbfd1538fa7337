/* What a board of tzaar.h holds. */
#ifndef TZAAR_LIBRARY_BOARD_H
#define TZAAR_LIBRARY_BOARD_H

#include "library/public.h"
#include "rules/game.h"

struct TzaarBoard {
    Game game;
};

#endif
