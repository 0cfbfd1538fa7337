/* Games that fit the two winning chances (eval/calibration.h), and fresh games that check them.
 * Half are from random starts and half from balanced ones. The first duellist's request gives the
 * network, and the nodes that a position is scored with. */
#ifndef TZAAR_TRAIN_CHANCES_H
#define TZAAR_TRAIN_CHANCES_H

#include "train/duel.h"

#include <stdio.h>

typedef struct {
    const Duellist *duellists; /* two */
    uint64_t games;
    Random random;
    FILE *progress;
} ChanceTrial;

/* Plays the games at the request's nodes, and more at a tenth and a hundredth of those. Both fits
 * fail only if memory is short. */
bool best_play_fit(ChanceTrial *trial, int16_t weights[CHANCE_WEIGHTS], Error *error);

/* Plays the games at ratings from all over the scale, and more playouts where they are cheap. */
bool practical_fit(ChanceTrial *trial, int16_t weights[CHANCE_WEIGHTS], Error *error);

/* For each tenth of the chances called, prints how often the mover won. Proofs are left out: they
 * are never wrong, and would flatter the ends. */
void best_play_check(ChanceTrial *trial);

/* Takes one position from each game at the request's rating, and prints how far the practical
 * chance is, on average, from the share won in 200 playouts. */
void practical_check(ChanceTrial *trial);

#endif
