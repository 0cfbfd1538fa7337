/* What a network's scores are worth in real games. scripts/calibrate measures it, and the network's
 * file holds it. */
#ifndef TZAAR_EVAL_CALIBRATION_H
#define TZAAR_EVAL_CALIBRATION_H

#include "eval/network.h"
#include "eval/score.h"
#include "rules/position.h"

#include <math.h>

/* The ends of the engine's own Elo scale: a beginner, and level 9. */
enum { MIN_RATING = 400, MAX_RATING = 2600 };

/* A chance is a logistic regression on these terms. Its weights are given at a few stages of the
 * game and strengths of play, and are linear between them. */
enum {
    CHANCE_STAGES = 4,
    TERM_SCORE = 0,
    TERM_TO_MOVE = TERM_SCORE + CHANCE_STAGES, /* none for a full board, where TERM_WHITE says it */
    TERM_WHITE = TERM_TO_MOVE + CHANCE_STAGES - 1,
    TERM_NEAR_WIN,
    TERM_NEAR_LOSS,
    CHANCE_TERMS,
    CHANCE_STRENGTHS = 4,
    CHANCE_WEIGHTS = CHANCE_STRENGTHS * CHANCE_TERMS,
    WEIGHT_PER_LOGIT = 256,
};

enum { RUNGS = 11 };

typedef struct {
    int16_t best_play[CHANCE_WEIGHTS]; /* strength is the nodes of a search */
    int16_t practical[CHANCE_WEIGHTS]; /* strength is the players' rating */
    int16_t rung_ratings[RUNGS];       /* of the ways to play in search/levels.c */
    int16_t unused[5];                 /* zero; keeps the file's size aligned */
} Calibration;

/* The hand-written evaluation has none, and borrows the built-in network's. */
const Calibration *evaluation_calibration(Evaluation evaluation);

/* Both give the mover's chance of winning, from 0 to 1. They rise with the mover's score, which may
 * be a proof. They are for display: no floating point takes part in choosing a turn. */

/* If both sides go on to search as many nodes as the score took. */
double best_play_chance(Evaluation evaluation, const Position *position, int score, uint64_t nodes);

/* Between two players of this rating, to whom only a win in one turn is certain. */
double practical_chance(Evaluation evaluation, const Position *position, int score, int rating);

/* The terms that those two weigh, for fitting. False if the result is certain, and has none. */
bool best_play_terms(const Position *position, int score, uint64_t nodes,
                     double terms[CHANCE_WEIGHTS]);
bool practical_terms(const Position *position, int score, int rating, double terms[CHANCE_WEIGHTS]);

/* From -1 to 1: a lead that is large already gains little by growing. */
static inline double squashed_score(int score) {
    return tanh(score / (2.5 * (double)SCORE_PER_LOGIT));
}

/* Whether a weight must be above 0, for a higher score to be a higher chance. */
static inline bool weight_is_positive(int index) {
    return index % CHANCE_TERMS < TERM_TO_MOVE || index % CHANCE_TERMS > TERM_WHITE;
}

#endif
