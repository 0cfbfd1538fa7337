/* The formats that we read. Each is one row of the table in format.c. */
#ifndef TZAAR_RECORD_SCAN_FORMAT_H
#define TZAAR_RECORD_SCAN_FORMAT_H

#include "record/scan/scanner.h"

/* Whether a game starts `ahead` of the next character. It takes nothing. */
typedef bool Sign(Source *source, size_t ahead);

/* Takes one game's text. */
typedef bool Cutter(Scanner *scanner, Error *error);

struct Format {
    const char *after; /* the characters that it may follow, if not all */
    Sign *shows;
    Cutter *cut;
    /* One of these two reads what was cut. */
    bool (*parse_game)(const char *text, Record *record, Error *error);
    bool (*parse_position)(const char *text, Position *position, Error *error);
    bool is_one_line;
    bool may_be_torn;
    bool may_be_wrapped;
};

/* Of the game that starts at the next character, or null. */
const Format *format_shown(Source *source, int previous);

Sign shows_sgf, shows_daedalus, shows_numbers, shows_board, shows_fragment; /* format.c */
Sign shows_turns, shows_board_and_turns;                                    /* cut_scoresheet.c */
Cutter cut_sgf, cut_braces;                                                 /* cut_nested.c */
Cutter cut_scoresheet;

#endif
