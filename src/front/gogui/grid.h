/* Where things stand on GoGui's grid of 9 by 9 cells. */
#ifndef TZAAR_FRONT_GOGUI_GRID_H
#define TZAAR_FRONT_GOGUI_GRID_H

#include "rules/notation.h"

/* Something to click, numbered as the ends of an action are: a point, POINTS plus a type for a
 * piece in a side's tray, or the centre, which passes. */
typedef int Spot;
typedef uint64_t SpotSet;
enum { CENTRE = NO_POINT, SPOTS, NO_SPOT = -1 };

typedef struct {
    int x;
    int y;
} Cell;

static inline Spot tray_spot(PieceType type) {
    return POINTS + (int)type;
}

/* `side` says whose tray is meant. */
Cell spot_cell(Spot spot, Colour side);

/* NO_SPOT for a hidden cell, and for one of the other side's tray. */
Spot cell_spot(Cell cell, Colour side);

/* GTP's names, from "A1" to "J9", without an I. */
ShortText cell_text(Cell cell);
bool cell_parse(const char *text, Cell *cell);

#endif
