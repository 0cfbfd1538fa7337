/* Fits the weights that placing goes by (search/patterns.h) to the starts of self-play games. */
#ifndef TZAAR_TRAIN_PATTERN_FIT_H
#define TZAAR_TRAIN_PATTERN_FIT_H

#include "search/placing/patterns.h"
#include "train/sample.h"

#include <stdio.h>

bool patterns_fit(const SampleSet *set, int16_t weights[PATTERNS], Error *error);

/* As the text of search/pattern_weights.c. */
void patterns_print(const int16_t weights[PATTERNS], FILE *stream);

#endif
