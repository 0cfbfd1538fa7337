#include "eval/score.h"

#include "base/integer.h"

#include <math.h>

double score_logistic(int score) {
    if (score_is_proved(score))
        return score > 0;
    return 1 / (1 + exp(-score / (double)SCORE_PER_LOGIT));
}

const int curve_scores[CURVE_POINTS] = {
    -SCORE_ESTIMATE_MAX, -420, -300, -220, -160, -115, -85, -50, 0, 50, 85, 115, 160, 220, 300, 420,
    SCORE_ESTIMATE_MAX};

const WinningCurve common_curve = {{20, 50, 120, 300, 600, 1300, 2000, 2900, 5000, 6500, 7600, 8300,
                                    9100, 9500, 9800, 9900, 9980}};

double score_winrate(const WinningCurve *curve, int score) {
    if (score_is_proved(score))
        return score > 0;
    score = int_clamp(score, -SCORE_ESTIMATE_MAX, SCORE_ESTIMATE_MAX);
    int high = 1;
    while (curve_scores[high] < score)
        high++;
    double rise = curve->chances[high] - curve->chances[high - 1];
    double run = curve_scores[high] - curve_scores[high - 1];
    return (curve->chances[high] - rise * (curve_scores[high] - score) / run) / CURVE_ONE;
}
