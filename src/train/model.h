/* The network in floating point, which the trainer moves in steps too small for a byte. */
#ifndef TZAAR_TRAIN_MODEL_H
#define TZAAR_TRAIN_MODEL_H

#include "base/random.h"
#include "eval/weights.h"

#include <stddef.h>

typedef struct {
    NETWORK_WEIGHTS(float, float);
} Model;

/* Counted from the start, in the model as in the network. */
enum {
    ROW_WEIGHTS = offsetof(Model, pooled) / sizeof(float),
    NARROW_WEIGHTS = offsetof(Model, value_summary) / sizeof(float),
    MODEL_WEIGHTS = sizeof(Model) / sizeof(float),
};

typedef struct {
    Network network; /* the model, rounded */
    Model model;
    Model gradient;
    Model momentum; /* Adam's running means of the gradient, and of its square */
    Model variance;
} Learner;

void model_randomise(Model *model, Random *random);

/* Each weight lands anywhere among those that round to the network's. */
void model_from_network(Model *model, const Network *network, Random *random);

#endif
