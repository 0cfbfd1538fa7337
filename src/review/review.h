/* Finds what each turn of a game gave away, and why. It blocks, and needs no threads. */
#ifndef TZAAR_REVIEW_REVIEW_H
#define TZAAR_REVIEW_REVIEW_H

#include "review/findings.h"

/* Zero is the default of every field but `searcher`. Give a time, or nodes, or both. */
typedef struct {
    Searcher *searcher; /* it forgets what it knew */
    Evaluation evaluation;
    StrengthChoice strength;
    Micros time;             /* for the whole game */
    uint64_t nodes;          /* for a usual search; on one thread, every run is then the same */
    const atomic_bool *stop; /* ends it, with the turns from Review.first on reviewed */

    /* Called on the calling thread with 0 done, and then after each position. */
    void (*on_progress)(void *context, int done, int total);
    void (*poll)(void *context); /* as a SearchRequest's */
    void *context;
} Reviewer;

/* Reviews the record's main line. The record must outlive the review. */
void review_game(const Reviewer *reviewer, const Record *record, Review *review);

#endif
