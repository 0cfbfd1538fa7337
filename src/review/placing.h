/* The review of the tournament start's placing, which is judged as a whole. */
#ifndef TZAAR_REVIEW_PLACING_H
#define TZAAR_REVIEW_PLACING_H

#include "review/findings.h"

/* Fills in the first `count` turns, which are all the game's placements, and Review.placing.
 * `worth` is that of the position after them, to its side to move. */
void review_placing(const Assessor *assessor, Review *review, int count, Worth worth);

/* What a side's placing cost. */
Sentence placing_text(const Review *review, Colour colour);

/* How the best placement differs from the played one, in a turn where they differ. */
Sentence placement_reason(const Review *review, int index);

#endif
