#include "train/fit.h"

#include "train/descent_kernel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each step moves every weight, so large batches are quicker; but a small set needs its steps. */
enum { SMALL_BATCH = 1024, LARGE_BATCH = 4096, LARGE_SET = 1 << 22 };
enum { FEWEST_SAMPLES = 100, MOST_HELD_OUT = 200000, PROGRESS_LINES = 5 };

static Loss mean_loss(Loss sums) {
    return (Loss){sums.samples, sums.values, sums.value / fmax(sums.values, 1),
                  sums.policy / sums.samples, sums.hits / sums.samples};
}

static Loss measure(Learner *learner, const TrainingSample *samples, size_t count) {
    Backpropagate *backpropagate = ON_PATH(CPU_AUTO, backpropagate);
    Loss loss = {0};
    for (size_t i = 0; i < count; i++)
        backpropagate(learner, &samples[i], false, &loss);
    return mean_loss(loss);
}

static void shuffle(TrainingSample *samples, size_t count, Random *random) {
    for (size_t i = count - 1; i > 0; i--) {
        size_t other = (size_t)(random_next(random) % (i + 1));
        TrainingSample kept = samples[i];
        samples[i] = samples[other];
        samples[other] = kept;
    }
}

/* A short rise, while Adam learns the gradient's size, and then a straight fall to zero. */
static float rate_at(const FitSettings *settings, size_t step, size_t steps) {
    double done = ((double)step + 0.5) / (double)steps;
    return (float)(settings->rate * fmin(done * 25, 1) * (1 - done));
}

static void train(Learner *learner, TrainingSample *samples, size_t count,
                  const FitSettings *settings, Random *random) {
    CpuPath path = cpu_fastest_path();
    size_t batch = count < LARGE_SET ? SMALL_BATCH : LARGE_BATCH;
    size_t steps = (size_t)ceil(settings->epochs * (double)count / (double)batch);
    size_t next = count;
    Loss loss = {0};
    for (size_t step = 0; step < steps; step++) {
        for (size_t i = 0; i < batch; i++) {
            if (next == count) {
                shuffle(samples, count, random);
                next = 0;
            }
            ON_PATH(path, backpropagate)(learner, &samples[next++], true, &loss);
        }
        ON_PATH(path, descend)(learner, rate_at(settings, step, steps), (float)settings->decay);
        if (settings->progress && (step + 1) * PROGRESS_LINES % steps < PROGRESS_LINES) {
            Loss mean = mean_loss(loss);
            fprintf(settings->progress, "fit: %3zu%%  value %.5f  policy %.4f\n",
                    100 * (step + 1) / steps, mean.value, mean.policy);
            loss = (Loss){0};
        }
    }
}

static void fit(Learner *learner, SampleSet *set, const FitSettings *settings, FitResult *result) {
    Random random = {settings->seed};
    memset(learner, 0, sizeof *learner);
    if (settings->start)
        model_from_network(&learner->model, settings->start, &random);
    else
        model_randomise(&learner->model, &random);
    ON_PATH(CPU_AUTO, descend)(learner, 0, 0);
    /* The last games are held out whole, as the samples of one game are much alike. */
    size_t held_out = set->count / 50 < MOST_HELD_OUT ? set->count / 50 : MOST_HELD_OUT;
    size_t trained = set->count - held_out;
    result->before = measure(learner, set->samples + trained, held_out);
    train(learner, set->samples, trained, settings, &random);
    result->after = measure(learner, set->samples + trained, held_out);
}

Network *fit_network(SampleSet *set, const FitSettings *settings, FitResult *result, Error *error) {
    if (set->count < FEWEST_SAMPLES) {
        fail(error, "%zu samples are too few to learn from; it takes %d", set->count,
             FEWEST_SAMPLES);
        return NULL;
    }
    Learner *learner = aligned_alloc(_Alignof(Learner), sizeof *learner);
    Network *network = learner ? aligned_alloc(_Alignof(Network), sizeof *network) : NULL;
    if (network) {
        fit(learner, set, settings, result);
        *network = learner->network;
    } else {
        fail(error, "out of memory");
    }
    free(learner);
    return network;
}
