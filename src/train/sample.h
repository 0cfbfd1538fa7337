/* Training data. A file is just samples, each with its own checksum, so files from many machines
 * merge with cat, and a torn or damaged stretch costs only the samples in it. */
#ifndef TZAAR_TRAIN_SAMPLE_H
#define TZAAR_TRAIN_SAMPLE_H

#include "rules/action.h"

#include <stddef.h>

#define CHANCE_ONE UINT16_MAX

/* As it lies in a file, little-endian. */
typedef struct {
    Stack stacks[POINTS];
    uint8_t mover;
    unsigned phase : 2;
    unsigned depth : 6; /* 0, but in older files' samples from inside a search */
    Action best;        /* what the search chose */
    uint16_t chance;    /* the mover's, out of CHANCE_ONE: later scores and the result, blended */
    int16_t score;      /* the search's own */
    uint32_t checksum;
} TrainingSample;

typedef struct {
    TrainingSample *samples;
    size_t count;
    size_t capacity;
    size_t damaged_bytes;
    bool failed; /* memory ran out, and later samples were dropped */
} SampleSet;

/* Without its chance and checksum. */
TrainingSample sample_of(const Position *position, Action best, int score);
void sample_seal(TrainingSample *sample, double chance);
double sample_chance(const TrainingSample *sample);
int sample_stacks(const TrainingSample *sample);
Position sample_position(const TrainingSample *sample);

void sample_set_add(SampleSet *set, const TrainingSample *sample);

/* Adds a file's samples. It is an error if a file that is not empty holds none. */
bool sample_set_load(SampleSet *set, const char *path, Error *error);
void sample_set_destroy(SampleSet *set);

#endif
