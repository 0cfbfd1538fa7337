#ifndef TZAAR_TRAIN_DESCENT_KERNEL_H
#define TZAAR_TRAIN_DESCENT_KERNEL_H

#include "base/cpu.h"
#include "train/model.h"

/* Takes one step against the gradient, and rounds the model into its weights. */
typedef void Descend(Learner *learner, const Model *gradient, float rate, float decay);
Descend ALL_PATHS(descend);

#endif
