/* The boards of the Daedalus Game Manager, as it sends and saves them. */
#ifndef TZAAR_RECORD_DAEDALUS_H
#define TZAAR_RECORD_DAEDALUS_H

#include "rules/position.h"

#define DAEDALUS_BOARD_NAME "BoardState"

/* Reads what stands between the outer braces of BoardState{...}: "{WHITE,Tzaar,Tott},{},...". White
 * is to move. */
bool daedalus_parse_cells(const char *text, Position *position, Error *error);

/* Reads the whole message. */
bool daedalus_parse_board(const char *text, Position *position, Error *error);

#endif
