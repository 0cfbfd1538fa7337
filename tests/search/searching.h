/* What the tests of the search share. */
#ifndef TZAAR_TESTS_SEARCH_SEARCHING_H
#define TZAAR_TESTS_SEARCH_SEARCHING_H

#include "rules/positions.h"
#include "search/searcher.h"
#include "support/check.h"

/* For a group of tests, whose state is then a searcher with one thread. */
int searcher_setup(void **state);
int searcher_teardown(void **state);

/* With the built-in network, on the fastest path. */
SearchRequest request_for(uint64_t nodes);

/* Searches afresh, and checks that every line is legal. The report lasts until the next call. */
const SearchReport *think(Searcher *searcher, const Position *position, SearchRequest request);

/* How many games the first player wins, of two from each of the seeded starts. */
int wins_of(Searcher *searcher, SearchRequest first, SearchRequest second, int starts);

#endif
