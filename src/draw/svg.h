/* The board as SVG, for a file of its own or within a page. It uses no style sheet, which forums
 * strip. */
#ifndef TZAAR_DRAW_SVG_H
#define TZAAR_DRAW_SVG_H

#include "base/buffer.h"
#include "rules/action.h"

/* A turn of NO_ACTION is not drawn. */
typedef struct {
    Turn played;
    Turn better;
} Arrows;

/* Opens the picture, with the empty board. */
void svg_open_board(Buffer *svg);

/* Adds one group, of the class "position". */
void svg_add_position(Buffer *svg, const Position *position, Arrows arrows);
void svg_close_board(Buffer *svg);

#endif
