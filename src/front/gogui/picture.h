/* The game in GoGui's terms: Go stones, and labels, marks and colours laid over them. */
#ifndef TZAAR_FRONT_GOGUI_PICTURE_H
#define TZAAR_FRONT_GOGUI_PICTURE_H

#include "base/buffer.h"
#include "front/gogui/grid.h"
#include "rules/game.h"

/* Nine lines of X, O, . and ? (hidden), from the top row down. */
void picture_stones(Buffer *out, const Position *position);

/* Types, heights, the trays, the last turn, the selection, and what to click next. */
void picture_overlay(Buffer *out, const Game *game, Spot selected);

/* The overlay while clicks are still mixing a random start. */
void picture_mixing(Buffer *out, const Position *position, int clicks_due);

/* Ends a line of text with the rest of the mover's turn in words, and then colours its cells. */
void picture_advice(Buffer *out, const Position *position, Turn turn);

/* Names the spots' cells, with spaces between them. */
void picture_cells(Buffer *out, SpotSet spots, Colour side);

/* A sentence on who has won, and why. */
void picture_outcome(Buffer *out, const Position *position);

#endif
