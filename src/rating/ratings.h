/* Ratings of many engines at once, by the Bradley-Terry model, with their errors. */
#ifndef TZAAR_RATING_RATINGS_H
#define TZAAR_RATING_RATINGS_H

#include "rating/statistics.h"

enum { MAX_RATED = 256, NO_ANCHOR = -1 };

/* What one engine has scored against another. */
typedef struct {
    uint64_t wins;
    Sample pairs;
} HeadToHead;

typedef struct {
    HeadToHead cells[MAX_RATED][MAX_RATED]; /* [engine][opponent] */
} CrossTable;

typedef struct {
    double elo;    /* to three decimals */
    double margin; /* half the width of its 95% interval */
    bool linked;   /* by a chain of games to the anchor, or else to the most engines */
} Rating;

/* The ratings that best explain the games, as distances from the anchor or from their mean. Only
 * linked ones can be compared. */
void fit_ratings(const CrossTable *table, int count, int anchor, Rating *ratings);

#endif
