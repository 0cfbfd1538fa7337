#include "train/sample.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(TrainingSample) == 72, "a sample has no padding");

static uint32_t checksum(const TrainingSample *sample) {
    uint64_t words[sizeof *sample / 8] = {0};
    memcpy(words, sample, offsetof(TrainingSample, checksum));
    uint64_t sum = 1; /* the format's version */
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        sum = random_mix(sum ^ words[i]);
    return (uint32_t)sum;
}

TrainingSample sample_of(const Position *position, Action best, int score) {
    TrainingSample sample = {.mover = (uint8_t)position->mover,
                             .phase = position->phase & 3U,
                             .best = best,
                             .score = (int16_t)score};
    memcpy(sample.stacks, position->stacks, POINTS);
    return sample;
}

void sample_seal(TrainingSample *sample, double chance) {
    sample->chance = (uint16_t)lround(chance * CHANCE_ONE);
    sample->checksum = checksum(sample);
}

double sample_chance(const TrainingSample *sample) {
    return (double)sample->chance / CHANCE_ONE;
}

int sample_stacks(const TrainingSample *sample) {
    int stacks = 0;
    for (int point = 0; point < POINTS; point++)
        stacks += sample->stacks[point] != 0;
    return stacks;
}

static Layout sample_layout(const TrainingSample *sample) {
    Layout layout = {.mover = (Colour)sample->mover, .phase = (Phase)sample->phase};
    memcpy(layout.stacks, sample->stacks, POINTS);
    return layout;
}

Position sample_position(const TrainingSample *sample) {
    Layout layout = sample_layout(sample);
    Position position;
    position_restore(&position, &layout);
    return position;
}

static bool is_sound(const TrainingSample *sample) {
    if (sample->checksum != checksum(sample) || sample->mover >= COLOURS ||
        sample->phase == PHASE_PLACE)
        return false;
    Layout layout = sample_layout(sample);
    Position position;
    return position_set(&position, &layout, NULL) && action_check(&position, sample->best, NULL);
}

void sample_set_add(SampleSet *set, const TrainingSample *sample) {
    if (set->count == set->capacity && !set->failed) {
        size_t capacity = 2 * set->capacity + 4096;
        TrainingSample *samples = realloc(set->samples, capacity * sizeof *samples);
        set->failed = !samples;
        if (samples) {
            set->samples = samples;
            set->capacity = capacity;
        }
    }
    if (!set->failed)
        set->samples[set->count++] = *sample;
}

static bool read_samples(SampleSet *set, FILE *file, Error *error) {
    TrainingSample sample;
    char *bytes = (char *)&sample;
    size_t held = 0;
    while ((held += fread(bytes + held, 1, sizeof sample - held, file)) == sizeof sample) {
        if (is_sound(&sample)) {
            sample_set_add(set, &sample);
            if (set->failed)
                return fail(error, "out of memory after %zu samples", set->count);
            held = 0;
        } else { /* slide on a byte, until samples line up again */
            memmove(bytes, bytes + 1, --held);
            set->damaged_bytes++;
        }
    }
    set->damaged_bytes += held;
    return !ferror(file) || fail(error, "%s", strerror(errno));
}

bool sample_set_load(SampleSet *set, const char *path, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fail(error, "%s: %s", path, strerror(errno));
    SampleSet before = *set;
    bool read = read_samples(set, file, error);
    fclose(file);
    if (read && set->count == before.count &&
        set->damaged_bytes - before.damaged_bytes >= sizeof(TrainingSample))
        read = fail(error, "not a file of training samples");
    return read || fail_within(error, "%s", path);
}

void sample_set_destroy(SampleSet *set) {
    free(set->samples);
    *set = (SampleSet){0};
}
