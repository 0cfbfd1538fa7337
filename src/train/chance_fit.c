/* Newton's method, with a penalty that keeps the weights near a straight line in the strength. That
 * steadies them where games are costly and few, and carries them on to where there are none. */
#include "train/chance_fit.h"

#include "train/equations.h"

#include <math.h>

enum { NEWTON_STEPS = 25 };

/* L2 penalties. Each is 1 / the variance that is expected before any game. */
#define CURVATURE_PENALTY 2.0
#define SLOPE_PENALTY 0.002
#define OFFSET_PENALTY 1.0

typedef double Equation[CHANCE_WEIGHTS + 1];

/* A sum of the weights times `terms` has this slope and curvature in the log-likelihood. */
static void add_to(Equation *equations, const double *terms, double slope, double curvature) {
    for (int row = 0; row < CHANCE_WEIGHTS; row++) {
        for (int column = 0; column < CHANCE_WEIGHTS && terms[row] != 0; column++)
            equations[row][column] += curvature * terms[row] * terms[column];
        equations[row][CHANCE_WEIGHTS] += slope * terms[row];
    }
}

static double weigh(const double *weights, const double *terms) {
    double sum = 0;
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        sum += weights[i] * terms[i];
    return sum;
}

static void add_penalties(Equation *equations, const double *weights) {
    for (int i = 0; i < CHANCE_WEIGHTS; i++) {
        double terms[CHANCE_WEIGHTS] = {0};
        terms[i] = 1;
        double penalty = weight_is_positive(i) ? SLOPE_PENALTY : OFFSET_PENALTY;
        add_to(equations, terms, -penalty * weights[i], penalty);
        if (i < CHANCE_TERMS || i + CHANCE_TERMS >= CHANCE_WEIGHTS)
            continue;
        terms[i - CHANCE_TERMS] = terms[i + CHANCE_TERMS] = -0.5;
        add_to(equations, terms, -CURVATURE_PENALTY * weigh(weights, terms), CURVATURE_PENALTY);
    }
}

void chance_fit(const Observation *observations, size_t count, int16_t weights[CHANCE_WEIGHTS]) {
    double fitted[CHANCE_WEIGHTS] = {0};
    for (int step = 0; step < NEWTON_STEPS; step++) {
        Equation equations[CHANCE_WEIGHTS] = {{0}};
        add_penalties(equations, fitted);
        for (const Observation *seen = observations; seen < observations + count; seen++) {
            double chance = 1 / (1 + exp(-weigh(fitted, seen->terms)));
            add_to(equations, seen->terms, seen->wins - seen->games * chance,
                   seen->games * chance * (1 - chance));
        }
        equations_solve(CHANCE_WEIGHTS, (double *)equations);
        for (int i = 0; i < CHANCE_WEIGHTS; i++)
            fitted[i] += equations[i][CHANCE_WEIGHTS];
    }
    for (int i = 0; i < CHANCE_WEIGHTS; i++) {
        double least = weight_is_positive(i) ? 1 : INT16_MIN;
        weights[i] =
            (int16_t)lround(fmin(fmax((double)WEIGHT_PER_LOGIT * fitted[i], least), INT16_MAX));
    }
}
