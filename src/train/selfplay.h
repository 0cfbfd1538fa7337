/* Games of the engine against itself, as training samples. */
#ifndef TZAAR_TRAIN_SELFPLAY_H
#define TZAAR_TRAIN_SELFPLAY_H

#include "search/searcher.h"
#include "train/sample.h"

/* Each turn empties a point, and gives at most three samples. */
enum { MAX_GAME_SAMPLES = 3 * POINTS };

/* Plays one game, with `request` for each turn, and returns the count of its samples. */
int selfplay_game(Searcher *searcher, const SearchRequest *request, Random *random,
                  TrainingSample samples[MAX_GAME_SAMPLES]);

#endif
