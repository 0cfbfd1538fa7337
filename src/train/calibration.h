#ifndef TZAAR_TRAIN_CALIBRATION_H
#define TZAAR_TRAIN_CALIBRATION_H

#include "search/searcher.h"

#include <stdio.h>

/* Plays fresh games, and prints for each tenth of the winning chance how often the mover won. */
void calibration_report(Searcher *searcher, const SearchRequest *request, uint64_t games,
                        Random *random, FILE *stream);

#endif
