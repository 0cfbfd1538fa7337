/* What a turn cost, and whether that earns a mark. */
#ifndef TZAAR_REVIEW_MARKS_H
#define TZAAR_REVIEW_MARKS_H

#include "review/choice.h"
#include "review/findings.h"

/* How many turns looks_good_beforehand compares. Each takes a usual search. */
enum { FORESIGHT_LINES = 3 };

/* The chance of the side to move, as it is shown. */
Chance chance_shown(const Assessor *assessor, int rating, const Position *position, Worth worth);

/* The same chance, to the other player. */
Chance chance_reversed(Chance chance);

Mark mark_for_points(int points);

/* Fills in the turn's best turn, chances, points, accuracy and mark. `next` is the worth of the
 * position after it. */
void mark_turn(const Assessor *assessor, int rating, const Choice *choice, Worth next,
               ReviewedTurn *turn);

/* Whether the mark stands only if the fault could be seen beforehand. One for a quick end of the
 * game, or for a win turned into a loss, always stands. */
bool mark_needs_foresight(const Choice *choice, Mark mark);

/* Whether a search that knows nothing of what followed rates the turn about as high as any. It
 * empties the table. */
bool looks_good_beforehand(const Assessor *assessor, const Position *before, Turn played);

#endif
