/* What a position is worth to the side to move. */
#ifndef TZAAR_EVAL_SCORE_H
#define TZAAR_EVAL_SCORE_H

#include <stdbool.h>
#include <stdlib.h>

enum {
    SCORE_WIN = 30000, /* a win in N actions scores SCORE_WIN - N */
    SCORE_PROVED = SCORE_WIN - 256,
    SCORE_ESTIMATE_MAX = 8000,
    SCORE_PER_LOGIT = 200, /* an estimate is the log-odds of winning, times this */
};

static inline bool score_is_win(int score) {
    return score >= SCORE_PROVED;
}

static inline bool score_is_loss(int score) {
    return score <= -SCORE_PROVED;
}

static inline bool score_is_proved(int score) {
    return abs(score) >= SCORE_PROVED;
}

/* For a proved score: the game ends within this many actions. */
static inline int score_distance(int score) {
    return SCORE_WIN - abs(score);
}

/* The chance, from 0 to 1, that training takes a score for. */
double score_logistic(int score);

#endif
