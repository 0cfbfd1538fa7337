/* Reviews games side by side, and shows the progress on standard error. */
#ifndef TZAAR_PROGRAMS_TZAAR_REVIEW_BATCH_H
#define TZAAR_PROGRAMS_TZAAR_REVIEW_BATCH_H

#include "programs/tzaar/review_input.h"
#include "review/review.h"

typedef struct {
    Reviewer reviewer; /* its limits and its stop flag */
    int games_at_once;
    int threads; /* of each of those games, as is the table */
    int hash_mib;
} BatchSettings;

/* Gives a review for each game, in their order. After a stop, one that was not finished has no
 * record. Null, with the cause, if the machine cannot give the memory or the threads. */
Review *batch_review(const ReviewInput *input, const BatchSettings *settings, Error *error);

#endif
