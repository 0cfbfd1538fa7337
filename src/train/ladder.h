/* Puts a network's ways of weak play (search/levels.c) on the engine's scale. */
#ifndef TZAAR_TRAIN_LADDER_H
#define TZAAR_TRAIN_LADDER_H

#include "train/duel.h"

#include <stdio.h>

/* Plays each rung against the one below: the highest for `games`, and the cheaper ones for more.
 * One also plays the built-in network's level 4, which keeps the scale where it is. */
void ladder_measure(const Duellist duellists[2], uint64_t games, Random *random,
                    int16_t ratings[RUNGS], FILE *progress);

#endif
