#include "rating/statistics.h"

#include <math.h>

#define NELO_PER_DEVIATION (800 / M_LN10)
#define EMPTY_CELL 0.001

enum { BISECTIONS = 64 };

static double cell_score(int cell) {
    return (double)cell / (CELLS - 1);
}

static double elo_of_score(double score) {
    return 400 * log10(score / (1 - score));
}

static double score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

uint64_t sample_size(const Sample *sample) {
    uint64_t size = 0;
    for (int cell = 0; cell < CELLS; cell++)
        size += sample->counts[cell];
    return size;
}

typedef struct {
    double mean, variance;
} Moments;

/* Counts `extra` more samples at each extreme. */
static Moments moments(const Sample *sample, double extra) {
    double size = (double)sample_size(sample) + 2 * extra;
    double sum = extra;
    double squares = extra;
    for (int cell = 0; cell < CELLS; cell++) {
        sum += (double)sample->counts[cell] * cell_score(cell);
        squares += (double)sample->counts[cell] * cell_score(cell) * cell_score(cell);
    }
    double mean = sum / size;
    return (Moments){mean, squares / size - mean * mean};
}

Estimate sample_estimate(const Sample *sample, int games_per_sample) {
    double size = (double)sample_size(sample);
    Moments seen = moments(sample, 0);

    /* Samples that all agree prove no certainty, so they borrow the spread of half a sample at
     * each extreme. */
    bool uniform = seen.variance <= 0;
    double variance = uniform ? moments(sample, 0.5).variance : seen.variance;
    double deviation = sqrt(variance / size);

    /* A perfect score has no Elo, so scores stay half a game short of it. */
    double edge = 0.5 / (size * games_per_sample);
    double low = seen.mean - Z_95 * deviation;
    double high = seen.mean + Z_95 * deviation;
    bool clipped = low < edge || high > 1 - edge;
    double elo = elo_of_score(fmin(fmax(seen.mean, edge), 1 - edge));
    double below = elo - elo_of_score(fmax(low, edge));
    double above = elo_of_score(fmin(high, 1 - edge)) - elo;

    double scale = NELO_PER_DEVIATION / sqrt(games_per_sample * variance);
    return (Estimate){
        .elo = elo,
        .elo_margin = clipped ? fmax(below, above) : (below + above) / 2,
        .normalized_elo = scale * (seen.mean - 0.5),
        .normalized_margin = scale * Z_95 * deviation,
        .los = erfc((0.5 - seen.mean) / deviation / sqrt(2)) / 2,
        .rough = uniform || clipped,
    };
}

static double cell_weight(const Sample *sample, int cell) {
    return fmax((double)sample->counts[cell], EMPTY_CELL);
}

/* Of the likeliest distribution whose mean is `score`, up to a constant. The usual normal
 * approximation would stop falsely when the variance is small, as it often is without draws. */
static double log_likelihood(const Sample *sample, double score) {
    double low = -1 / (1 - score);
    double high = 1 / score;
    double theta = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        theta = (low + high) / 2;
        double slope = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            double distance = cell_score(cell) - score;
            slope += cell_weight(sample, cell) * distance / (1 + theta * distance);
        }
        if (slope > 0)
            low = theta;
        else
            high = theta;
    }
    double sum = 0;
    for (int cell = 0; cell < CELLS; cell++)
        sum -= cell_weight(sample, cell) * log1p(theta * (cell_score(cell) - score));
    return sum;
}

/* Likewise for a given nElo, of pairs without draws. If a share r^2 of them is not split, that
 * fixes the chances of two wins and of two losses at r(r + k)/2 and r(r - k)/2. */
static double normalized_log_likelihood(const Sample *sample, double normalized_elo) {
    double lead = normalized_elo / NELO_PER_DEVIATION * sqrt(GAMES_PER_PAIR);
    double k = lead / hypot(1, lead);
    double lost = cell_weight(sample, 0);
    double split = cell_weight(sample, CELLS / 2);
    double won = cell_weight(sample, CELLS - 1);
    double low = fabs(k);
    double high = 1;
    double r = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        r = (low + high) / 2;
        if ((won + lost) / r + won / (r + k) + lost / (r - k) > 2 * split * r / (1 - r * r))
            low = r;
        else
            high = r;
    }
    return won * log(r * (r + k)) + lost * log(r * (r - k)) + split * log1p(-r * r);
}

static double hypothesis_fit(const Sprt *sprt, const Sample *sample, double elo) {
    return sprt->normalized ? normalized_log_likelihood(sample, elo)
                            : log_likelihood(sample, score_of_elo(elo));
}

SprtState sprt_state(const Sprt *sprt, const Sample *sample) {
    SprtState state = {
        .lower = log(sprt->beta / (1 - sprt->alpha)),
        .upper = log((1 - sprt->beta) / sprt->alpha),
    };
    if (sample_size(sample))
        state.llr =
            hypothesis_fit(sprt, sample, sprt->elo1) - hypothesis_fit(sprt, sample, sprt->elo0);
    if (state.llr >= state.upper)
        state.decision = SPRT_H1;
    else if (state.llr <= state.lower)
        state.decision = SPRT_H0;
    return state;
}
