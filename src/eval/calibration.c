#include "eval/calibration.h"

#include "eval/weights.h"

enum {
    LAST_STAGE_STACKS = 18,
    FEWEST_NODES = 200, /* at the first strength; each of the others has ten times more */
    NEAR_ACTIONS = 6,
};

#define LEAST_CHANCE 0.002 /* only a proof is certain */

const Calibration *evaluation_calibration(Evaluation evaluation) {
    return &evaluation_resolve(evaluation.handwritten ? (Evaluation){0} : evaluation)
                .network->calibration;
}

/* The share of one of `count` evenly spaced weights, at a place from 0 to 1 along them. */
static double share_of(int index, int count, double place) {
    return fmax(0, 1 - fabs(fmin(fmax(place, 0), 1) * (count - 1) - index));
}

static void list_terms(const Position *position, int score, double strength,
                       double terms[CHANCE_WEIGHTS]) {
    int stacks = position->phase == PHASE_PLACE ? POINTS : set_size(position_occupied(position));
    double earliness = (double)(stacks - LAST_STAGE_STACKS) / (POINTS - LAST_STAGE_STACKS);
    double plain[CHANCE_TERMS] = {0};
    for (int stage = 0; stage < CHANCE_STAGES; stage++) {
        double share = share_of(stage, CHANCE_STAGES, earliness);
        plain[TERM_SCORE + stage] = share * squashed_score(score);
        if (stage < CHANCE_STAGES - 1)
            plain[TERM_TO_MOVE + stage] = position->phase == PHASE_SECOND ? share / 2 : share;
    }
    plain[TERM_WHITE] = (position->mover == WHITE ? 1 : -1) * fmax(earliness, 0);
    if (score_is_proved(score))
        plain[score > 0 ? TERM_NEAR_WIN : TERM_NEAR_LOSS] =
            copysign(NEAR_ACTIONS, score) / score_distance(score);
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        terms[i] = plain[i % CHANCE_TERMS] * share_of(i / CHANCE_TERMS, CHANCE_STRENGTHS, strength);
}

bool best_play_terms(const Position *position, int score, uint64_t nodes,
                     double terms[CHANCE_WEIGHTS]) {
    if (score_is_proved(score))
        return false;
    double tenfolds = log10(fmax((double)nodes / (double)FEWEST_NODES, 1));
    list_terms(position, score, tenfolds / (CHANCE_STRENGTHS - 1), terms);
    return true;
}

bool practical_terms(const Position *position, int score, int rating,
                     double terms[CHANCE_WEIGHTS]) {
    int own_actions = position->phase == PHASE_FIRST ? 2 : 1;
    if (score >= SCORE_WIN - own_actions || score <= own_actions + 2 - SCORE_WIN)
        return false;
    list_terms(position, score, (double)(rating - MIN_RATING) / (MAX_RATING - MIN_RATING), terms);
    return true;
}

static double chance_by(const int16_t *weights, const double *terms) {
    double logit = 0;
    for (int i = 0; i < CHANCE_WEIGHTS; i++)
        logit += weights[i] * terms[i] / (double)WEIGHT_PER_LOGIT;
    return LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) / (1 + exp(-logit));
}

double best_play_chance(Evaluation evaluation, const Position *position, int score,
                        uint64_t nodes) {
    double terms[CHANCE_WEIGHTS];
    if (!best_play_terms(position, score, nodes, terms))
        return score > 0;
    return chance_by(evaluation_calibration(evaluation)->best_play, terms);
}

double practical_chance(Evaluation evaluation, const Position *position, int score, int rating) {
    double terms[CHANCE_WEIGHTS];
    if (!practical_terms(position, score, rating, terms))
        return score > 0;
    return chance_by(evaluation_calibration(evaluation)->practical, terms);
}
