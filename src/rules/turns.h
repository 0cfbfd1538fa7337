/* The whole turns that a position allows. */
#ifndef TZAAR_RULES_TURNS_H
#define TZAAR_RULES_TURNS_H

#include "rules/action.h"

/* A capture needs two neighbours on a line, and the full board has 150 such pairs. */
enum { MAX_LEGAL_TURNS = 150 * MAX_ACTIONS };

typedef void TurnVisitor(void *context, Turn turn);

/* Visits the ways to finish the mover's turn, in the order of legal_actions. Of those that leave
 * the same position, it visits only the first. */
void visit_legal_turns(const Position *position, TurnVisitor *visit, void *context);

#endif
