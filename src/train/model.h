/* The network in floating point, as it is trained. */
#ifndef TZAAR_TRAIN_MODEL_H
#define TZAAR_TRAIN_MODEL_H

#include "base/random.h"
#include "search/weights.h"

/* Here `pooled` is [POOLED_WIDTH][HIDDEN_WIDTH]. */
typedef struct {
    NETWORK_WEIGHTS(float);
} Model;

enum { MODEL_WEIGHTS = sizeof(Model) / sizeof(float) };

void model_randomise(Model *model, Random *random);
void model_from_network(Model *model, const Network *network);
void model_to_network(const Model *model, Network *network);

#endif
