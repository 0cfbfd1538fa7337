/* Each Cutter takes the text of the game that starts at the next character. */
#ifndef TZAAR_RECORD_SCAN_CUT_H
#define TZAAR_RECORD_SCAN_CUT_H

#include "record/scan/scanner.h"
#include "record/scan/signs.h"

typedef bool Cutter(Scanner *scanner, Error *error);

/* cut_nested.c */
Cutter cut_sgf, cut_braces;

/* cut_scoresheet.c */
Cutter cut_scoresheet;
Sign shows_turns, shows_board_and_turns;

#endif
