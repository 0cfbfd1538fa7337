/* Fits a network to samples. */
#ifndef TZAAR_TRAIN_FIT_H
#define TZAAR_TRAIN_FIT_H

#include "train/gradient_kernel.h"

#include <stdio.h>

typedef struct {
    const Network *start; /* null for random weights */
    double epochs;
    double rate;
    double decay;
    uint64_t seed;
    FILE *progress; /* or null */
    int threads;    /* 0 is 1 */
} FitSettings;

/* A subnetwork's mean losses on the samples that were held out. */
typedef struct {
    Loss before;
    Loss after;
} FitResult;

/* Returns the quantised network, or null with the cause. It reorders the samples. */
Network *fit_network(SampleSet *set, const FitSettings *settings, FitResult results[SUBNETWORKS],
                     Error *error);

#endif
