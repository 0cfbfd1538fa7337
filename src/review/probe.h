/* What the review asks of the search and the solver, in winning chances. */
#ifndef TZAAR_REVIEW_PROBE_H
#define TZAAR_REVIEW_PROBE_H

#include "search/searcher.h"

/* What a position is worth to one player. A whole number, so that every report shows one figure. */
typedef struct {
    int percent; /* the chance of winning; 0 and 100 are kept for proofs */
    Verdict proof;
} Worth;

#define WON ((Worth){100, VERDICT_WIN})
#define LOST ((Worth){0, VERDICT_LOSS})

typedef struct {
    Worth worth; /* to the side to move */
    Turn best;   /* NO_ACTION once the game is over */
} Assessment;

/* Turns that follow one another. */
typedef struct {
    int count;
    Turn turns[MAX_LINE_TURNS];
} Continuation;

/* A searcher, and the limits of each search. */
typedef struct {
    Searcher *searcher;
    Evaluation evaluation;
    const atomic_bool *stop;
    void (*poll)(void *context);
    void *context;
    uint64_t nodes; /* 0 for no limit, as for `time` */
    Micros time;
    Micros deadline; /* of the whole review, if there is a `time` */
} Probe;

/* Kept between 1 and 99. */
Worth worth_estimated(int percent);

/* Turns the worth to the side to move into the worth to `colour`. */
Worth worth_to(Colour colour, Colour mover, Worth to_mover);

/* The same probe, with its limits multiplied by `times` and divided by `parts`. */
Probe probe_scaled(const Probe *probe, int times, int parts);

/* Finds up to `wanted` turns, the best first, each with what it is worth, and returns their count.
 * The game must not be over. */
int probe_search(const Probe *probe, const Position *position, int wanted, Assessment *found);

/* Tries to make a proof of an estimate, where the solver has hope. True if `found` is a proof. */
bool probe_solve(const Probe *probe, const Position *position, Assessment *found);

/* Both of these, for any position. */
Assessment probe_assess(const Probe *probe, const Position *position);

/* Best play from a position, starting with `known.best`. A proof is played out to the end of the
 * game, if that is in reach. Any other line has at most `length` turns, and does not end it. */
Continuation probe_play_out(const Probe *probe, const Position *position, Assessment known,
                            int length);

#endif
