#ifndef TZAAR_TRAIN_GRADIENT_KERNEL_H
#define TZAAR_TRAIN_GRADIENT_KERNEL_H

#include "base/cpu.h"
#include "train/model.h"
#include "train/sample.h"

/* Sums over samples. */
typedef struct {
    double samples;
    double value;  /* squared error of the winning chance */
    double policy; /* cross-entropy of the best action */
    double hits;   /* times that the best action had the most promise */
} Loss;

typedef struct {
    Model model;
    Model gradient;
    Model momentum; /* Adam's running means of the gradient, and of its square */
    Model variance;
} Learner;

/* Adds a sample's loss, and its gradient too unless `gradient` is null. */
typedef void Backpropagate(const Model *model, Model *gradient, const TrainingSample *sample,
                           Loss *loss);
Backpropagate ALL_PATHS(backpropagate);

/* One step of AdamW, which also zeroes the gradient. */
typedef void Descend(Learner *learner, float rate, float decay);
Descend ALL_PATHS(descend);

#endif
