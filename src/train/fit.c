#include "train/fit.h"

#include "base/thread_group.h"
#include "train/descent_kernel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each step moves every weight, so large batches are quicker; but a small set needs its steps. */
enum { SMALL_BATCH = 1024, LARGE_BATCH = 3072, LARGE_SET = 1 << 22 };
enum { FEWEST_SAMPLES = 100, MOST_HELD_OUT = 200000, PROGRESS_LINES = 5 };

typedef struct {
    TrainingSample *samples;
    size_t count;
} Span;

/* One thread's part of a batch. */
typedef struct {
    Model gradient;
    Loss loss;
} Share;

typedef struct {
    Learner learner;
    ThreadGroup *group;
    int threads;
    const TrainingSample *batch;
    size_t batch_size;
    bool learning;
    Share shares[];
} Fitting;

static void work_on_share(void *context, int member) {
    Fitting *fitting = context;
    Share *share = &fitting->shares[member];
    Backpropagate *backpropagate = ON_PATH(CPU_AUTO, backpropagate);
    memset(share, 0, sizeof *share);
    size_t end = fitting->batch_size * (size_t)(member + 1) / (size_t)fitting->threads;
    for (size_t i = fitting->batch_size * (size_t)member / (size_t)fitting->threads; i < end; i++)
        backpropagate(&fitting->learner, &fitting->batch[i],
                      fitting->learning ? &share->gradient : NULL, &share->loss);
}

static void add_weights(float *restrict sums, const float *restrict weights) {
    for (int i = 0; i < MODEL_WEIGHTS; i++)
        sums[i] += weights[i];
}

static void add_loss(Loss *sums, Loss loss) {
    *sums = (Loss){sums->samples + loss.samples, sums->values + loss.values,
                   sums->value + loss.value, sums->policy + loss.policy, sums->hits + loss.hits};
}

/* Adds to the loss, and leaves the whole gradient in the first share. */
static void run_batch(Fitting *fitting, const TrainingSample *batch, size_t size, bool learning,
                      Loss *loss) {
    fitting->batch = batch;
    fitting->batch_size = size;
    fitting->learning = learning;
    thread_group_run(fitting->group, work_on_share, fitting);
    for (Share *share = fitting->shares; share < fitting->shares + fitting->threads; share++) {
        add_loss(loss, share->loss);
        if (share > fitting->shares)
            add_weights((float *)&fitting->shares->gradient, (const float *)&share->gradient);
    }
}

static Loss mean_loss(Loss sums) {
    double samples = fmax(sums.samples, 1);
    return (Loss){sums.samples, sums.values, sums.value / fmax(sums.values, 1),
                  sums.policy / samples, sums.hits / samples};
}

static Loss measure(Fitting *fitting, Span span) {
    Loss loss = {0};
    run_batch(fitting, span.samples, span.count, false, &loss);
    return mean_loss(loss);
}

static void swap(TrainingSample *one, TrainingSample *other) {
    TrainingSample kept = *one;
    *one = *other;
    *other = kept;
}

/* Moves a subnetwork's samples to the front, and takes them from the rest. */
static Span take_samples(Span *rest, int subnetwork) {
    Span taken = {rest->samples, 0};
    for (size_t i = 0; i < rest->count; i++)
        if (subnetwork_of(sample_stacks(&rest->samples[i])) == subnetwork)
            swap(&rest->samples[i], &taken.samples[taken.count++]);
    *rest = (Span){rest->samples + taken.count, rest->count - taken.count};
    return taken;
}

static void shuffle(TrainingSample *samples, size_t count, Random *random) {
    for (size_t i = count - 1; i > 0; i--)
        swap(&samples[i], &samples[random_next(random) % (i + 1)]);
}

/* A short warm-up, while Adam learns the gradient's size, and then a linear decay to zero. */
static float rate_at(const FitSettings *settings, size_t step, size_t steps) {
    double done = ((double)step + 0.5) / (double)steps;
    return (float)(settings->rate * fmin(done * 25, 1) * (1 - done));
}

static void train(Fitting *fitting, Span span, const FitSettings *settings, Random *random) {
    TrainingSample *samples = span.samples;
    size_t count = span.count;
    size_t batch = count < LARGE_SET ? SMALL_BATCH : LARGE_BATCH;
    batch = batch < count ? batch : count;
    size_t steps = (size_t)ceil(settings->epochs * (double)count / (double)batch);
    size_t next = count;
    Loss loss = {0};
    for (size_t step = 0; step < steps; step++) {
        if (next + batch > count) {
            shuffle(samples, count, random);
            next = 0;
        }
        run_batch(fitting, samples + next, batch, true, &loss);
        next += batch;
        ON_PATH(CPU_AUTO, descend)
        (&fitting->learner, &fitting->shares->gradient, rate_at(settings, step, steps),
         (float)settings->decay);
        if (settings->progress && (step + 1) * PROGRESS_LINES % steps < PROGRESS_LINES) {
            Loss mean = mean_loss(loss);
            fprintf(settings->progress, "fit: %3zu%%  value %.5f  policy %.4f\n",
                    100 * (step + 1) / steps, mean.value, mean.policy);
            loss = (Loss){0};
        }
    }
}

static void start_learner(Fitting *fitting, const Weights *given, Random *random) {
    Learner *learner = &fitting->learner;
    memset(learner, 0, sizeof *learner);
    memset(fitting->shares, 0, sizeof *fitting->shares);
    if (given)
        model_from_weights(&learner->model, given, random);
    else
        model_randomise(&learner->model, random);
    ON_PATH(CPU_AUTO, descend)(learner, &fitting->shares->gradient, 0, 0);
}

static void fit(Fitting *fitting, SampleSet *set, const FitSettings *settings, Network *network,
                FitResult results[SUBNETWORKS]) {
    Random random = {settings->seed};
    const Network *start = settings->start;
    memset(network, 0, sizeof *network);
    network->calibration = *evaluation_calibration((Evaluation){.network = start});
    /* The last games are held out whole, as the samples of one game are much alike. */
    size_t last = set->count / 50 < MOST_HELD_OUT ? set->count / 50 : MOST_HELD_OUT;
    Span all_taught = {set->samples, set->count - last};
    Span all_held_out = {set->samples + all_taught.count, last};
    for (int i = 0; i < SUBNETWORKS; i++) {
        Span taught = take_samples(&all_taught, i);
        Span held_out = take_samples(&all_held_out, i);
        if (settings->progress)
            fprintf(settings->progress, "fit: subnetwork %d learns from %zu\n", i + 1,
                    taught.count);
        start_learner(fitting, start ? &start->subnetworks[i] : NULL, &random);
        results[i].before = measure(fitting, held_out);
        if (taught.count > 0)
            train(fitting, taught, settings, &random);
        results[i].after = measure(fitting, held_out);
        network->subnetworks[i] = fitting->learner.weights;
    }
}

Network *fit_network(SampleSet *set, const FitSettings *settings, FitResult results[SUBNETWORKS],
                     Error *error) {
    if (set->count < FEWEST_SAMPLES) {
        fail(error, "%zu samples are too few to learn from; it takes %d", set->count,
             FEWEST_SAMPLES);
        return NULL;
    }
    int threads = settings->threads ? settings->threads : 1;
    size_t size = sizeof(Fitting) + (size_t)threads * sizeof(Share);
    Fitting *fitting = aligned_alloc(_Alignof(Fitting), size);
    Network *network = aligned_alloc(_Alignof(Network), sizeof *network);
    ThreadGroup *group = NULL;
    if (fitting && network)
        group = thread_group_create(threads, error);
    else
        fail(error, "out of memory");
    if (group) {
        memset(fitting, 0, size);
        fitting->group = group;
        fitting->threads = threads;
        fit(fitting, set, settings, network, results);
        thread_group_destroy(group);
    } else {
        free(network);
        network = NULL;
    }
    free(fitting);
    return network;
}
