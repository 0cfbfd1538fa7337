#include "eval/score.h"

#include <math.h>

double score_logistic(int score) {
    if (score_is_proved(score))
        return score > 0;
    return 1 / (1 + exp(-score / (double)SCORE_PER_LOGIT));
}
