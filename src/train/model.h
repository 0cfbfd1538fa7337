/* A subnetwork in floating point, which the trainer moves in steps too small for a byte. */
#ifndef TZAAR_TRAIN_MODEL_H
#define TZAAR_TRAIN_MODEL_H

#include "base/random.h"
#include "eval/weights.h"

#include <stddef.h>

/* By output, and then by input. */
typedef float Square[WIDTH][WIDTH];

/* The same as Weights. */
typedef struct {
    _Alignas(64) float stack[SIDES][STACK_ROWS][WIDTH];
    float policy_summary[SUMMARY_ROWS][WIDTH];
    float policy_action[ACTION_ROWS][WIDTH];
    float policy_landing[LANDING_ROWS][WIDTH];
    Square mixing[MIXINGS];
    Square pooled[HALVES][GROUPS];
    float gates[ROUNDS][GATE_ROWS][WIDTH];
    float value_summary[SUMMARY_ROWS][HALVES][WIDTH];
    float value_output[HEADS][HALVES][WIDTH];
} Model;

/* Where each kind of weight starts among them all. */
enum {
    SUMMARY_WEIGHTS = offsetof(Model, policy_summary) / sizeof(float),
    MIXING_WEIGHTS = offsetof(Model, mixing) / sizeof(float),
    POOLED_WEIGHTS = offsetof(Model, pooled) / sizeof(float),
    GATE_WEIGHTS = offsetof(Model, gates) / sizeof(float),
    HIDDEN_WEIGHTS = offsetof(Model, value_summary) / sizeof(float),
    MODEL_WEIGHTS = sizeof(Model) / sizeof(float),
};

typedef struct {
    Weights weights; /* the model, rounded */
    Model model;
    Model momentum; /* running means of the gradient, and of its square */
    Model variance;
} Learner;

void model_randomise(Model *model, Random *random);

/* Each weight lands anywhere among those that round to the given one. */
void model_from_weights(Model *model, const Weights *given, Random *random);

#endif
