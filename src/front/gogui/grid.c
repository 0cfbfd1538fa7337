#include "front/gogui/grid.h"

#include <ctype.h>
#include <string.h>

static const char COLUMNS[] = "ABCDEFGHJ";

/* The trays lie in the two corners that the hexagon leaves free. They must mirror each other:
 * GoGui gives cell x, y its outline only if cell y, x is shown. */
static Cell tray_cell(PieceType type, Colour side) {
    return side == WHITE ? (Cell){GRID - 1, (int)type} : (Cell){(int)type, GRID - 1};
}

Cell spot_cell(Spot spot, Colour side) {
    if (spot == CENTRE)
        return (Cell){MIDDLE, MIDDLE};
    if (spot >= POINTS)
        return tray_cell((PieceType)(spot - POINTS), side);
    return (Cell){point_x(spot), point_y(spot)};
}

Spot cell_spot(Cell cell, Colour side) {
    Point point = point_at(cell.x, cell.y);
    if (point != NO_POINT)
        return point;
    for (Spot spot = POINTS; spot < SPOTS; spot++) {
        Cell place = spot_cell(spot, side);
        if (place.x == cell.x && place.y == cell.y)
            return spot;
    }
    return NO_SPOT;
}

ShortText cell_text(Cell cell) {
    return (ShortText){{COLUMNS[cell.x], (char)('1' + cell.y)}};
}

bool cell_parse(const char *text, Cell *cell) {
    if (strlen(text) != 2 || text[1] < '1' || text[1] > '9')
        return false;
    const char *column = strchr(COLUMNS, toupper((unsigned char)text[0]));
    if (!column)
        return false;
    *cell = (Cell){(int)(column - COLUMNS), text[1] - '1'};
    return true;
}
