/* Logistic regression of games' results on the terms of a chance (eval/calibration.h). */
#ifndef TZAAR_TRAIN_CHANCE_FIT_H
#define TZAAR_TRAIN_CHANCE_FIT_H

#include "eval/calibration.h"

/* How often the mover won from one position. */
typedef struct {
    double terms[CHANCE_WEIGHTS];
    double games;
    double wins;
} Observation;

/* The likeliest weights, of those that make the chance rise with the score. */
void chance_fit(const Observation *observations, size_t count, int16_t weights[CHANCE_WEIGHTS]);

#endif
