/* The board as an SVG picture. It looks as js/element draws it, but uses no style sheet, which
 * forums strip. */
#ifndef TZAAR_DRAW_SVG_H
#define TZAAR_DRAW_SVG_H

#include "base/buffer.h"
#include "rules/action.h"

/* Draws `turn` as arrows, unless it is zero. */
void svg_write(const Position *position, Turn turn, Buffer *svg);

#endif
