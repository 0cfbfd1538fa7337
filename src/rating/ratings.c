#include "rating/ratings.h"

#include <math.h>
#include <string.h>

#define ELO_PER_LOGIT (400 / M_LN10)

enum { MAX_NEWTON_STEPS = 500, SPLIT = CELLS / 2 };

typedef struct {
    const CrossTable *table;
    int count;
    int groups[MAX_RATED];    /* the first engine that a chain of games leads to */
    bool fixed[MAX_RATED];    /* it is an anchor */
    bool anchored[MAX_RATED]; /* of a group: it has one */
    double logits[MAX_RATED];
    double inverse[MAX_RATED][MAX_RATED]; /* of the likelihood's curvature */
} Fit;

static double wins(const Fit *fit, int winner, int loser) {
    const uint64_t *counts = fit->table->pairs[winner][loser].counts;
    return (double)(GAMES_PER_PAIR * counts[CELLS - 1] + counts[SPLIT]);
}

static double games_between(const Fit *fit, int one, int other) {
    return wins(fit, one, other) + wins(fit, other, one);
}

static double chance(const Fit *fit, int winner, int loser) {
    return 1 / (1 + exp(fit->logits[loser] - fit->logits[winner]));
}

/* Returns how many engines were new to the group. */
static int spread_group(Fit *fit, int engine, int group) {
    if (fit->groups[engine] >= 0)
        return 0;
    fit->groups[engine] = group;
    int size = 1;
    for (int other = 0; other < fit->count; other++)
        if (games_between(fit, engine, other) > 0)
            size += spread_group(fit, other, group);
    return size;
}

/* Returns the largest. */
static int find_groups(Fit *fit) {
    memset(fit->groups, -1, sizeof fit->groups);
    int largest = 0;
    for (int engine = 0, most = 0; engine < fit->count; engine++) {
        int size = spread_group(fit, engine, engine);
        if (size > most)
            largest = engine, most = size;
    }
    return largest;
}

/* Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
static void invert(double matrix[MAX_RATED][MAX_RATED], int count) {
    for (int pivot = 0; pivot < count; pivot++) {
        double divisor = matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (int column = 0; column < count; column++)
            matrix[pivot][column] /= divisor;
        for (int row = 0; row < count; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (int column = 0; column < count; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/* Fills in an engine's row of the curvature, and returns the wins that its rating leaves
 * unexplained. Engines that have met count one more drawn game, so that a clean sweep has a rating
 * too. The ones added within a group that has no anchor hold its mean where it is. */
static double gradient(Fit *fit, int engine) {
    double *row = fit->inverse[engine];
    int group = fit->groups[engine];
    double surplus = 0;
    double total = fit->fixed[engine];
    for (int other = 0; other < fit->count; other++) {
        double games = games_between(fit, engine, other);
        row[other] = fit->groups[other] == group && !fit->anchored[group];
        if (games == 0 || fit->fixed[engine])
            continue;
        double expected = (games + 1) * chance(fit, engine, other);
        double curvature = expected * chance(fit, other, engine);
        surplus += wins(fit, engine, other) + 0.5 - expected;
        row[other] -= fit->fixed[other] ? 0 : curvature;
        total += curvature;
    }
    row[engine] += total;
    return surplus;
}

/* One step of Newton's method, shortened if it is long. Returns its length. */
static double improve(Fit *fit) {
    double surpluses[MAX_RATED] = {0};
    double steps[MAX_RATED] = {0};
    for (int engine = 0; engine < fit->count; engine++)
        surpluses[engine] = gradient(fit, engine);
    invert(fit->inverse, fit->count);
    for (int engine = 0; engine < fit->count; engine++)
        for (int other = 0; other < fit->count; other++)
            steps[engine] += fit->inverse[engine][other] * surpluses[other];
    double length = 0;
    for (int engine = 0; engine < fit->count; engine++)
        for (int other = 0; other < engine; other++)
            if (games_between(fit, engine, other) > 0)
                length = fmax(length, fabs(steps[engine] - steps[other]));
    for (int engine = 0; engine < fit->count; engine++)
        fit->logits[engine] += steps[engine] / fmax(length, 1);
    return length;
}

/* Of one engine's wins against another, as seen. The two games of a pair share a start, so they are
 * one sample. Results that are few or all alike prove no certainty, so the model sets a floor. */
static double variance_of_wins(const Fit *fit, int one, int other) {
    double mean = chance(fit, one, other);
    double variance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        double residual = (double)GAMES_PER_PAIR * ((double)cell / (CELLS - 1) - mean);
        variance += (double)fit->table->pairs[one][other].counts[cell] * residual * residual;
    }
    return fmax(variance, fmin(1, (games_between(fit, one, other) + 1) * mean * (1 - mean)));
}

/* The sandwich estimate: each pairing's variance, by how far its wins move this rating. */
static double margin(const Fit *fit, int engine) {
    const double *slopes = fit->inverse[engine];
    double variance = 0;
    for (int one = 0; one < fit->count && !fit->fixed[engine]; one++)
        for (int other = 0; other < one; other++)
            if (games_between(fit, one, other) > 0)
                variance += pow(slopes[one] - slopes[other], 2) * variance_of_wins(fit, one, other);
    return Z_95 * ELO_PER_LOGIT * sqrt(variance);
}

/* The rest of a group starts at one of its anchors, since a step is short. */
static void place_anchors(Fit *fit, const FixedRating *anchors, int anchor_count) {
    for (int engine = 0; engine < fit->count; engine++) {
        fit->logits[engine] = 0;
        fit->fixed[engine] = fit->anchored[engine] = false;
    }
    for (int index = 0; index < anchor_count; index++) {
        int group = fit->groups[anchors[index].engine];
        for (int engine = 0; engine < fit->count; engine++)
            if (fit->groups[engine] == group && !fit->fixed[engine])
                fit->logits[engine] = anchors[index].elo / ELO_PER_LOGIT;
        fit->fixed[anchors[index].engine] = fit->anchored[group] = true;
    }
}

void fit_ratings(const CrossTable *table, int count, const FixedRating *anchors, int anchor_count,
                 Rating *ratings) {
    Fit fit; /* large, and only touched as far as it is used */
    fit.table = table;
    fit.count = count;
    int largest = find_groups(&fit);
    place_anchors(&fit, anchors, anchor_count);
    for (int step = 0; step < MAX_NEWTON_STEPS && improve(&fit) > 1e-9; step++)
        continue;
    for (int engine = 0; engine < count; engine++) {
        int group = fit.groups[engine];
        ratings[engine] = (Rating){
            .elo = round(1000 * ELO_PER_LOGIT * fit.logits[engine]) / 1000 + 0.0,
            .margin = margin(&fit, engine),
            .linked = anchor_count ? fit.anchored[group] : group == largest,
        };
    }
}
