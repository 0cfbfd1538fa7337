/* Elo, its error, and the sequential test, from counts of equally likely samples. */
#ifndef TZAAR_RATING_STATISTICS_H
#define TZAAR_RATING_STATISTICS_H

#include <stdbool.h>
#include <stdint.h>

#define Z_95 1.959963984540054 /* standard deviations to either end of a 95% interval */

enum { CELLS = 5, GAMES_PER_PAIR = 2 };

/* The pentanomial: how many samples scored 0, 1/4, 1/2, 3/4 and 1. A sample is usually a pair of
 * games. */
typedef struct {
    uint64_t counts[CELLS];
} Sample;

/* Every figure is finite. A margin is half the width of the 95% interval. */
typedef struct {
    double elo, elo_margin;
    double normalized_elo, normalized_margin;
    double los; /* the likelihood of superiority, from 0 to 1 */
    bool rough; /* no variance, or an interval that reaches a score of 0 or 1 */
} Estimate;

/* A test of "the difference is elo0" (H0) against "it is elo1" (H1). */
typedef struct {
    double elo0, elo1;
    double alpha, beta; /* the chances of accepting H1 wrongly, and H0 wrongly */
    bool normalized;    /* the bounds are in nElo */
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } Decision;

typedef struct {
    double llr, lower, upper;
    Decision decision;
} SprtState;

uint64_t sample_size(const Sample *sample);

/* The sample must not be empty. */
Estimate sample_estimate(const Sample *sample, int games_per_sample);

SprtState sprt_state(const Sprt *sprt, const Sample *sample);

#endif
