#ifndef TZAAR_TRAIN_GRADIENT_KERNEL_H
#define TZAAR_TRAIN_GRADIENT_KERNEL_H

#include "base/cpu.h"
#include "train/model.h"
#include "train/sample.h"

/* Sums over samples. */
typedef struct {
    double samples;
    double values; /* samples that the value learns from */
    double value;  /* squared error of the winning chance */
    double policy; /* cross-entropy of the best action */
    double hits;   /* times that the best action had the most logit */
} Loss;

/* Adds a sample's loss, and its gradient too if it is for learning. */
typedef void Backpropagate(Learner *learner, const TrainingSample *sample, bool learning,
                           Loss *loss);
Backpropagate ALL_PATHS(backpropagate);

#endif
