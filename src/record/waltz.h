/* The position files of the program Waltz. */
#ifndef TZAAR_RECORD_WALTZ_H
#define TZAAR_RECORD_WALTZ_H

#include "base/buffer.h"
#include "rules/position.h"

/* The side to move, then a code and a height for each cell of the grid. */
enum { WALTZ_NUMBERS = 1 + 2 * GRID * GRID };

bool waltz_parse(const char *text, Position *position, Error *error);

/* Appends a whole file. The format cannot hold a position of placing or a half-played turn. */
bool waltz_write(const Position *position, Buffer *out, Error *error);

#endif
