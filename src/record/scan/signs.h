/* Whether a game or a position starts `ahead` of the next character. These take nothing. */
#ifndef TZAAR_RECORD_SCAN_SIGNS_H
#define TZAAR_RECORD_SCAN_SIGNS_H

#include "record/scan/source.h"

typedef bool Sign(Source *source, size_t ahead);

Sign shows_sgf, shows_daedalus, shows_numbers, shows_board;
Sign shows_fragment; /* part of a game whose start is lost */

#endif
