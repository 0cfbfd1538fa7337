/* Why a turn was bad: two lines of play, and what can be seen in them. */
#ifndef TZAAR_REVIEW_REASON_H
#define TZAAR_REVIEW_REASON_H

#include "review/findings.h"

/* In turns: how far the two lines are compared, and how long they are unless they end the game. */
enum { LINE_LENGTH = 4 };

/* Fills in the kind and the reason from the lines, by the rules alone. The turn is no placement.
 * The answer may end the game only in the mover's loss, and the better line only in a win. */
void explain(const Position *before, Turn played, Explanation *why);

#endif
