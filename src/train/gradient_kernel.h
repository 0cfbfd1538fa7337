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

/* The two losses share the trunk, and a nat of the value's brings more Elo. The more stacks there
 * are, the smaller are the value's errors, which the policy's must not drown. */
static inline float policy_weight(int stacks) {
    static const float weights[SUBNETWORKS] = {0.15F, 0.06F, 0.03F};
    return weights[subnetwork_of(stacks)];
}

/* Adds a sample's loss, and its gradient unless that is null. */
typedef void Backpropagate(const Learner *learner, const TrainingSample *sample, Model *gradient,
                           Loss *loss);
Backpropagate ALL_PATHS(backpropagate);

#endif
