/* The starts of Boardspace, whose records give a variant and the key of a shuffle. */
#ifndef TZAAR_RECORD_SGF_BOARDSPACE_START_H
#define TZAAR_RECORD_SGF_BOARDSPACE_START_H

#include "rules/position.h"

/* The site once changed how it draws a random number. */
typedef enum { DRAW_NEW, DRAW_OLD, DRAWS } Draw;

/* The draw that its viewer uses for a game of that date, which may be null. */
Draw boardspace_draw(const char *date);

/* Reads SU[], as in "tzaar-random -1013707527". */
bool boardspace_start(const char *setup, Draw draw, Position *start, Error *error);

#endif
