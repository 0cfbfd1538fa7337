/* What a turn cost, and whether that earns a mark. */
#ifndef TZAAR_REVIEW_MARKS_H
#define TZAAR_REVIEW_MARKS_H

#include "review/choice.h"
#include "review/review.h"

/* The chance of the side to move, as it is shown. */
Chance chance_shown(const Assessor *assessor, int rating, const Position *position, Worth worth);

/* The same chance, to the other player. */
Chance chance_reversed(Chance chance);

Mark mark_for_points(int points);

/* Fills in the turn's best turn, chances, points, accuracy and mark. `next` is the worth of the
 * position after it. */
void mark_turn(const Assessor *assessor, int rating, const Choice *choice, Worth next,
               ReviewedTurn *turn);

#endif
