#ifndef TZAAR_TRAIN_DESCENT_KERNEL_H
#define TZAAR_TRAIN_DESCENT_KERNEL_H

#include "base/cpu.h"
#include "train/model.h"

/* One step of AdamW. It zeroes the gradient, and rounds the model into the network. */
typedef void Descend(Learner *learner, float rate, float decay);
Descend ALL_PATHS(descend);

#endif
