/* Between the numbered actions of tzaar.h and those of the rules. */
#ifndef TZAAR_LIBRARY_ACTIONS_H
#define TZAAR_LIBRARY_ACTIONS_H

#include "library/public.h"
#include "rules/action.h"

TzaarTurn turn_numbered(Turn turn);

/* Fails for a number that is no action's. */
bool turn_of_numbers(TzaarTurn numbered, Turn *turn, Error *error);

#endif
