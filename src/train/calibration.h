/* How scores turn into wins: a check of the winning chance, and a new curve for it. */
#ifndef TZAAR_TRAIN_CALIBRATION_H
#define TZAAR_TRAIN_CALIBRATION_H

#include "search/searcher.h"

#include <stdio.h>

enum { CALIBRATED_SCORE_MOST = 1000 }; /* a score beyond it counts as this */

/* How often the mover lost and won after each score. Proofs are left out: they are never wrong, and
 * would flatter the ends of the curve. */
typedef struct {
    double results[2 * CALIBRATED_SCORE_MOST + 1][2];
} Calibration;

void calibration_add_game(Calibration *calibration, Searcher *searcher,
                          const SearchRequest *request, uint64_t seed);

/* For each tenth of the curve's chances, how often the mover won. */
void calibration_print(const Calibration *calibration, const WinningCurve *curve, FILE *stream);

/* The likeliest curve that is logistic on each side of 0, and never quite certain. */
WinningCurve calibration_curve(const Calibration *calibration);

#endif
