#include "eval/score.h"

#include <math.h>
#include <stddef.h>

double score_logistic(int score) {
    if (score_is_proved(score))
        return score > 0;
    return 1 / (1 + exp(-score / (double)SCORE_PER_LOGIT));
}

/* From games of the tree search at 2,000 to 100,000 nodes a turn. A search knows more than the
 * network's training games did, so the curve is steeper than the logistic. */
static const struct {
    int score;
    double chance;
} curve[] = {
    {-SCORE_PROVED, 0}, {-SCORE_ESTIMATE_MAX, 0.002},
    {-420, 0.005},      {-300, 0.012},
    {-220, 0.03},       {-160, 0.06},
    {-115, 0.13},       {-85, 0.2},
    {-50, 0.29},        {0, 0.5},
    {50, 0.65},         {85, 0.76},
    {115, 0.83},        {160, 0.91},
    {220, 0.95},        {300, 0.98},
    {420, 0.99},        {SCORE_ESTIMATE_MAX, 0.998},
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
