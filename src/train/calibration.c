#include "train/calibration.h"

#include "base/integer.h"
#include "rules/game.h"
#include "rules/start.h"

#include <math.h>

enum { TENTHS = 10, MOST = CALIBRATED_SCORE_MOST };

#define LEAST_CHANCE 0.002

void calibration_add_game(Calibration *calibration, Searcher *searcher,
                          const SearchRequest *request, uint64_t seed) {
    Position position;
    position_start(&position, START_RANDOM, seed);
    searcher_forget(searcher);
    int scores[MAX_TURNS];
    int turns = 0;
    SearchReport report;
    for (;; turn_play(&position, report.lines[0].turns, NULL)) {
        searcher_think(searcher, &position, request, &report);
        if (score_is_proved(report.lines[0].score))
            break;
        scores[turns++] = int_clamp(report.lines[0].score, -MOST, MOST);
    }
    for (bool won = score_is_loss(report.lines[0].score); turns-- > 0; won = !won)
        calibration->results[MOST + scores[turns]][won]++;
}

void calibration_print(const Calibration *calibration, const WinningCurve *curve, FILE *stream) {
    fprintf(stream, "positions  called     won\n");
    for (int tenth = 0; tenth < TENTHS; tenth++) {
        double positions = 0;
        double called = 0;
        double won = 0;
        for (int score = -MOST; score <= MOST; score++) {
            const double *results = calibration->results[MOST + score];
            double chance = score_winrate(curve, score);
            if (int_min((int)(chance * TENTHS), TENTHS - 1) != tenth)
                continue;
            positions += results[0] + results[1];
            called += (results[0] + results[1]) * chance;
            won += results[1];
        }
        if (positions > 0)
            fprintf(stream, "%9.0f  %5.1f%%  %5.1f%%\n", positions, 100 * called / positions,
                    100 * won / positions);
    }
}

/* A steepness of 100 is the logistic that training uses. */
static double chance_at(int score, int steepness) {
    double logit = (double)score * steepness / (100 * SCORE_PER_LOGIT);
    return LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) / (1 + exp(-logit));
}

static int likeliest_steepness(const Calibration *calibration, int sign) {
    int best = 0;
    double most = -INFINITY;
    for (int steepness = 20; steepness <= 500; steepness++) {
        double likelihood = 0;
        for (int score = sign; abs(score) <= MOST; score += sign) {
            const double *results = calibration->results[MOST + score];
            double chance = chance_at(score, steepness);
            likelihood += results[0] * log(1 - chance) + results[1] * log(chance);
        }
        if (likelihood > most) {
            most = likelihood;
            best = steepness;
        }
    }
    return best;
}

WinningCurve calibration_curve(const Calibration *calibration) {
    int behind = likeliest_steepness(calibration, -1);
    int ahead = likeliest_steepness(calibration, 1);
    int least = (int)lround(CURVE_ONE * LEAST_CHANCE);
    WinningCurve curve = {{0}};
    for (int i = 0; i < CURVE_POINTS; i++) {
        int score = curve_scores[i];
        int chance = (int)lround(CURVE_ONE * chance_at(score, score < 0 ? behind : ahead));
        /* Rounding must not flatten the ends: a higher score is always a higher chance. */
        curve.chances[i] =
            (uint16_t)int_clamp(chance, least + i, CURVE_ONE - least - (CURVE_POINTS - 1 - i));
    }
    return curve;
}
