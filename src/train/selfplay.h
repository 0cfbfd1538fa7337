/* Games of the engine against itself, as training samples. */
#ifndef TZAAR_TRAIN_SELFPLAY_H
#define TZAAR_TRAIN_SELFPLAY_H

#include "search/searcher.h"
#include "train/sample.h"

/* Plays a game with `request` for each turn, and a few other endings of it. It adds their
 * positions to the set. */
void selfplay_game(Searcher *searcher, const SearchRequest *request, Random *random,
                   SampleSet *set);

#endif
