/* Play below full strength, at a rating on the engine's own scale. */
#ifndef TZAAR_SEARCH_LEVELS_H
#define TZAAR_SEARCH_LEVELS_H

#include "search/searcher.h"

enum { MAX_LEVEL = 10, LEVEL_4_RATING = 1350 };

/* Levels 1 to 9 are fixed points of the scale. MAX_LEVEL is full strength, which has rating 0. */
int level_rating(int level);

/* searcher_think, for a request with a rating. It counts work, not time, so a rating is the same
 * opponent on any machine; the request's own limits still end it sooner. It gives one
 * line, and the request must not have `only`. */
void think_at_rating(Searcher *searcher, const Position *position, const SearchRequest *given,
                     SearchReport *report);

#endif
