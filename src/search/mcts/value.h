/* What a position is worth to the side to move, in 16 bits. Most values are a chance of winning,
 * in fixed point. The lowest are proved losses and the highest proved wins, by their length in
 * actions, so more is always better. */
#ifndef TZAAR_SEARCH_MCTS_VALUE_H
#define TZAAR_SEARCH_MCTS_VALUE_H

#include "base/integer.h"
#include "eval/score.h"
#include "search/fixed.h"

enum {
    VALUE_LOST = 0, /* a loss in N actions is this plus N */
    VALUE_EVEN = FIXED_ONE / 2,
    VALUE_WON = FIXED_ONE - 1, /* a win in N actions is this less N */
    VALUE_LEAST = SCORE_WIN - SCORE_PROVED,
    VALUE_MOST = VALUE_WON - VALUE_LEAST,
};

static inline bool value_is_win(int value) {
    return value > VALUE_MOST;
}

static inline bool value_is_loss(int value) {
    return value < VALUE_LEAST;
}

static inline bool value_is_proved(int value) {
    return value_is_win(value) || value_is_loss(value);
}

static inline int value_unproved(int value) {
    return int_clamp(value, VALUE_LEAST, VALUE_MOST);
}

static inline int value_for_opponent(int value) {
    return VALUE_WON - value;
}

/* An estimate that has gone a share of the way to another. */
static inline int value_towards(int value, int other, Fixed share) {
    return value_unproved(value + (int)fixed_mul(share, other - value));
}

/* A proof is one action longer from one action earlier. */
static inline int value_one_action_earlier(int value) {
    return value - value_is_win(value) + value_is_loss(value);
}

/* The logistic function and its inverse, in base 2. */
static inline int value_of_log_odds(Fixed log_odds) {
    Fixed odds = fixed_exp2(log_odds < 0 ? log_odds : -log_odds);
    int underdog = (int)((VALUE_MOST - VALUE_LEAST) * odds / (FIXED_ONE + odds));
    return log_odds < 0 ? VALUE_LEAST + underdog : VALUE_MOST - underdog;
}

static inline Fixed value_log_odds(int value) {
    return fixed_log2(value - VALUE_LEAST + 1) - fixed_log2(VALUE_MOST - value + 1);
}

/* This is half again as steep as the network was trained to be: the search plays better for
 * averaging surer values. */
#define LOG_ODDS_PER_POINT FIXED(0.01091)

static inline int value_of_score(int score) {
    return score_is_win(score)    ? VALUE_WON - score_distance(score)
           : score_is_loss(score) ? VALUE_LOST + score_distance(score)
                                  : value_of_log_odds(score * LOG_ODDS_PER_POINT);
}

static inline int value_score(int value) {
    return value_is_win(value)    ? SCORE_WIN - (VALUE_WON - value)
           : value_is_loss(value) ? value - SCORE_WIN
                                  : (int)(value_log_odds(value) / LOG_ODDS_PER_POINT);
}

#endif
