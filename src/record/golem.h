/* How Little Golem's SGF spells a board and a turn. */
#ifndef TZAAR_RECORD_GOLEM_H
#define TZAAR_RECORD_GOLEM_H

#include "rules/action.h"

/* The 60 letters of POS. */
bool golem_parse_start(const char *text, Position *start, Error *error);

/* "npmq", "prqq-kplp" or "osoq-pass". It checks no rule. */
bool golem_parse_turn(const char *text, Turn *turn, Error *error);

#endif
