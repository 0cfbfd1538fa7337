#include "eval/score.h"

#include <math.h>
#include <stddef.h>

double score_logistic(int score) {
    if (score_is_proved(score))
        return score > 0;
    return 1 / (1 + exp(-score / (double)SCORE_PER_LOGIT));
}

/* From `tzaar-train calibrate`. A search knows more than the network's training games did, so the
 * curve is steeper than the logistic. It is lopsided, as wins are proved sooner than losses: a high
 * score that is still no proof deserves some doubt. */
static const struct {
    int score;
    double chance;
} curve[] = {
    {-SCORE_PROVED, 0}, {-600, 0.007}, {-340, 0.03},  {-210, 0.10},      {-115, 0.26},
    {-54, 0.37},        {0, 0.5},      {54, 0.555},   {118, 0.725},      {211, 0.82},
    {338, 0.86},        {620, 0.915},  {2000, 0.975}, {SCORE_PROVED, 1},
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
