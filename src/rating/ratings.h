/* Ratings of many engines at once, by the Bradley-Terry model, with their errors. */
#ifndef TZAAR_RATING_RATINGS_H
#define TZAAR_RATING_RATINGS_H

#include "rating/statistics.h"

enum { MAX_RATED = 256 };

typedef struct {
    Sample pairs[MAX_RATED][MAX_RATED]; /* [engine][opponent]; without draws */
} CrossTable;

/* An engine whose rating is given. */
typedef struct {
    int engine;
    double elo;
} FixedRating;

typedef struct {
    double elo;    /* to three decimals */
    double margin; /* half the width of its 95% interval */
    bool linked;   /* by a chain of games to an anchor or, without any, to the most engines */
} Rating;

/* The ratings that best explain the pairs. Without anchors their mean is 0. Only linked ones can be
 * compared. */
void fit_ratings(const CrossTable *table, int count, const FixedRating *anchors, int anchor_count,
                 Rating *ratings);

#endif
