/* Puts a network's ways of weak play (search/levels.c) on the engine's scale. */
#ifndef TZAAR_TRAIN_LADDER_H
#define TZAAR_TRAIN_LADDER_H

#include "train/duel.h"

#include <stdio.h>

/* Sets the rating of each rung, by games against the built-in network at about the same strength.
 * So the scale stays where it is. The highest rungs play `games`, and the cheaper ones more.
 * `stacks` is as for duel_pair(). */
void ladder_measure(const Duellist duellists[2], Network *network, int stacks, uint64_t games,
                    Random *random, FILE *progress);

#endif
