#include "eval/score.h"

#include <math.h>
#include <stddef.h>

double score_logistic(int score) {
    if (score_is_proved(score))
        return score > 0;
    return 1 / (1 + exp(-score / (double)SCORE_PER_LOGIT));
}

/* From `tzaar-train calibrate`. A search knows more than the network's training games did, so the
 * curve is steeper than the logistic. */
static const struct {
    int score;
    double chance;
} curve[] = {
    {-SCORE_PROVED, 0},
    {-SCORE_ESTIMATE_MAX, 0.002},
    {-420, 0.005},
    {-300, 0.012},
    {-218, 0.035},
    {-162, 0.08},
    {-113, 0.16},
    {-86, 0.22},
    {-52, 0.3},
    {-19, 0.38},
    {0, 0.5},
    {51, 0.59},
    {86, 0.745},
    {113, 0.81},
    {161, 0.89},
    {216, 0.925},
    {300, 0.98},
    {420, 0.99},
    {SCORE_ESTIMATE_MAX, 0.998},
    {SCORE_PROVED, 1},
};

double score_winrate(int score) {
    if (score_is_proved(score))
        return score > 0;
    size_t high = 1;
    while (curve[high].score < score)
        high++;
    double rise = curve[high].chance - curve[high - 1].chance;
    return curve[high].chance -
           rise * (curve[high].score - score) / (curve[high].score - curve[high - 1].score);
}
