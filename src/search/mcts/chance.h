/* What the tree search knows of a position, in 16 bits, for the side to move. Most values are a
 * chance of winning. The lowest are proved losses and the highest proved wins, by their distance in
 * actions, so more is always better. */
#ifndef TZAAR_SEARCH_MCTS_CHANCE_H
#define TZAAR_SEARCH_MCTS_CHANCE_H

#include "base/integer.h"
#include "eval/score.h"

enum {
    CHANCE_BITS = 16,
    CHANCE_LOST = 0, /* a loss in N actions is N; an edge with no action is this */
    CHANCE_EVEN = 1 << (CHANCE_BITS - 1),
    CHANCE_WON = (1 << CHANCE_BITS) - 1, /* a win in N actions is this less N */
    CHANCE_LEAST = SCORE_WIN - SCORE_PROVED,
    CHANCE_MOST = CHANCE_WON - CHANCE_LEAST,
};

static inline bool chance_is_win(int chance) {
    return chance > CHANCE_MOST;
}

static inline bool chance_is_loss(int chance) {
    return chance < CHANCE_LEAST;
}

static inline bool chance_is_proved(int chance) {
    return chance_is_win(chance) || chance_is_loss(chance);
}

static inline int chance_unproved(int chance) {
    return int_clamp(chance, CHANCE_LEAST, CHANCE_MOST);
}

/* How it looks one action earlier. */
static inline int chance_before(int chance, bool same_mover) {
    chance = same_mover ? chance : CHANCE_WON - chance;
    return chance - chance_is_win(chance) + chance_is_loss(chance);
}

/* The logistic function, of log-odds in the units of log2_fine. */
static inline int chance_of_odds(int odds) {
    enum { EVEN = 14 * OCTAVE, RANGE = CHANCE_MOST - CHANCE_LEAST };
    int against = exp2_fine(EVEN - int_min(abs(odds), EVEN));
    int underdog = RANGE * against / (exp2_fine(EVEN) + against);
    return odds > 0 ? CHANCE_MOST - underdog : CHANCE_LEAST + underdog;
}

static inline int chance_odds(int chance) {
    return log2_fine(chance - CHANCE_LEAST + 1) - log2_fine(CHANCE_MOST - chance + 1);
}

/* The log-odds that 256 points of score are taken for. Means are best taken of chances that are
 * surer than the network's. */
enum { ODDS_PER_256_POINTS = 715 };

static inline int chance_of_estimate(int score) {
    return chance_of_odds(score * ODDS_PER_256_POINTS / 256);
}

/* The inverse, by bisection, as chance_odds is too rough for a score that people read. */
static inline int chance_estimate(int chance) {
    int underdog = int_min(chance, CHANCE_WON - chance);
    int lead = 0;
    for (int step = 1024; step > 0; step /= 2)
        lead += chance_of_estimate(-lead - step) >= underdog ? step : 0;
    return chance < CHANCE_EVEN ? -lead : lead;
}

static inline int chance_score(int chance) {
    return chance_is_win(chance)    ? SCORE_WIN - (CHANCE_WON - chance)
           : chance_is_loss(chance) ? chance - SCORE_WIN
                                    : chance_estimate(chance);
}

#endif
