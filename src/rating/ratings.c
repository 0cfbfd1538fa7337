#include "rating/ratings.h"

#include <math.h>
#include <string.h>

#define ELO_PER_LOGIT (400 / M_LN10)

enum { MAX_NEWTON_STEPS = 500, SPLIT = CELLS / 2 };

typedef struct {
    const CrossTable *table;
    int count;
    int groups[MAX_RATED]; /* the first engine that a chain of games leads to */
    double logits[MAX_RATED];
    double inverse[MAX_RATED][MAX_RATED]; /* of the likelihood's curvature */
} Fit;

static double games_between(const Fit *fit, int one, int other) {
    return (double)(fit->table->cells[one][other].wins + fit->table->cells[other][one].wins);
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
 * too. The ones added within a group hold its mean at 0. */
static double measure(Fit *fit, int engine) {
    double *row = fit->inverse[engine];
    double surplus = 0;
    double total = 0;
    for (int other = 0; other < fit->count; other++) {
        double games = games_between(fit, engine, other);
        row[other] = fit->groups[engine] == fit->groups[other];
        if (games == 0)
            continue;
        double expected = (games + 1) * chance(fit, engine, other);
        double curvature = expected * chance(fit, other, engine);
        surplus += (double)fit->table->cells[engine][other].wins + 0.5 - expected;
        row[other] -= curvature;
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
        surpluses[engine] = measure(fit, engine);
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
    for (int side = 0; side < 2; side++) {
        const HeadToHead *cell = &fit->table->cells[side ? other : one][side ? one : other];
        double surprise = side ? mean : 1 - mean;
        double swept = (double)cell->pairs.counts[CELLS - 1];
        double split = (double)cell->pairs.counts[SPLIT];
        double unpaired = (double)cell->wins - GAMES_PER_PAIR * swept - split;
        variance += (4 * swept + unpaired) * surprise * surprise + split / 2 * pow(1 - 2 * mean, 2);
    }
    return fmax(variance, fmin(1, (games_between(fit, one, other) + 1) * mean * (1 - mean)));
}

/* The sandwich estimate: each pairing's variance, by how far its wins move this rating. */
static double margin(const Fit *fit, int engine, int anchor) {
    double pulls[MAX_RATED];
    double variance = 0;
    for (int one = 0; one < fit->count; one++) {
        pulls[one] = fit->inverse[engine][one] - (anchor >= 0 ? fit->inverse[anchor][one] : 0);
        for (int other = 0; other < one; other++)
            if (games_between(fit, one, other) > 0)
                variance += pow(pulls[one] - pulls[other], 2) * variance_of_wins(fit, one, other);
    }
    return Z_95 * ELO_PER_LOGIT * sqrt(variance);
}

void fit_ratings(const CrossTable *table, int count, int anchor, Rating *ratings) {
    Fit fit; /* large, and only touched as far as it is used */
    fit.table = table;
    fit.count = count;
    memset(fit.logits, 0, sizeof fit.logits);
    int largest = find_groups(&fit);
    for (int step = 0; step < MAX_NEWTON_STEPS && improve(&fit) > 1e-9; step++)
        continue;
    for (int engine = 0; engine < count; engine++) {
        double logit = fit.logits[engine] - (anchor >= 0 ? fit.logits[anchor] : 0);
        ratings[engine] = (Rating){
            .elo = round(1000 * ELO_PER_LOGIT * logit) / 1000 + 0.0,
            .margin = margin(&fit, engine, anchor),
            .linked = fit.groups[engine] == (anchor >= 0 ? fit.groups[anchor] : largest),
        };
    }
}
