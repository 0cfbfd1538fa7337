#ifndef TZAAR_TRAIN_BOARDS_H
#define TZAAR_TRAIN_BOARDS_H

#include "search/searcher.h"

/* A full board to begin a game of self-play on. Shuffled boards are all much alike, and teach
 * nothing of placing, so some are placed: by the search, at random, or by a random heuristic. */
void training_board(Position *position, Searcher *searcher, SearchRequest request, Random *random);

#endif
