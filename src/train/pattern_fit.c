/* Ridge regression, by its normal equations. No start is far from even, so the chance is taken to
 * be a straight line in the score. */
#include "train/pattern_fit.h"

#include "eval/score.h"
#include "rules/notation.h"
#include "train/equations.h"

#include <math.h>

enum { FEWEST_STARTS = 100, WEIGHTS_PER_LINE = 14 };

#define LOGITS_PER_CHANCE 4.0

/* The L2 penalty on a weight: as if this many even starts had its pattern once. */
#define POINT_PENALTY 4000.0
#define PAIR_PENALTY 40000.0

typedef double Equation[PATTERNS + 1]; /* the last is its right-hand side */

static void add_start(Equation *equations, const TrainingSample *sample) {
    Position position = sample_position(sample);
    int counts[PATTERNS];
    patterns_count(&position, counts);
    double logit = LOGITS_PER_CHANCE * (sample_chance(sample) - 0.5);
    for (int row = 0; row < PATTERNS; row++) {
        for (int column = 0; column < PATTERNS && counts[row] != 0; column++)
            equations[row][column] += counts[row] * counts[column];
        equations[row][PATTERNS] += counts[row] * logit;
    }
}

static void solve(Equation *equations, int16_t weights[PATTERNS]) {
    for (int pattern = POINT_PATTERNS; pattern < PATTERNS; pattern++)
        equations[pattern][pattern] += pattern < PAIR_PATTERNS ? POINT_PENALTY : PAIR_PENALTY;
    equations_solve(PATTERNS, (double *)equations);
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        double weight = equations[pattern][PATTERNS] * (SCORE_PER_LOGIT * (int)WEIGHT_PER_SCORE);
        weights[pattern] = (int16_t)lround(fmin(fmax(weight, INT16_MIN), INT16_MAX));
    }
}

bool patterns_fit(const SampleSet *set, int16_t weights[PATTERNS], Error *error) {
    Equation *equations = calloc(PATTERNS, sizeof *equations);
    if (!equations)
        return fail(error, "out of memory");
    size_t starts = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (set->samples[i].phase == PHASE_OPENING) {
            add_start(equations, &set->samples[i]);
            starts++;
        }
    }
    if (starts >= FEWEST_STARTS)
        solve(equations, weights);
    free(equations);
    return starts >= FEWEST_STARTS ||
           fail(error, "%zu games are too few to learn from; it takes %d", starts, FEWEST_STARTS);
}

static void print_run(const int16_t *weights, int count, FILE *stream) {
    for (int i = 0; i < count; i++)
        fprintf(stream, "%s%6d,", i % WEIGHTS_PER_LINE ? "" : "\n", weights[i]);
}

void patterns_print(const int16_t weights[PATTERNS], FILE *stream) {
    fputs("/* Learned from self-play; `tzaar-train patterns` prints this file. */\n"
          "#include \"search/placing/patterns.h\"\n\n"
          "/* clang-format off */\n"
          "const int16_t pattern_weights[PATTERNS] = {\n"
          "    /* Moving first */",
          stream);
    print_run(weights, POINT_PATTERNS, stream);
    for (PieceType type = TZAAR; type < TYPES; type++) {
        fprintf(stream, "\n    /* A %s's point */", type_name(type));
        print_run(&weights[POINT_PATTERNS + (int)type * POINT_CLASSES], POINT_CLASSES, stream);
    }
    for (PieceType type = TZAAR; type < TYPES; type++) {
        for (int angle = 0; angle < ANGLES; angle++) {
            fprintf(stream, "\n    /* A %s's neighbours, %d degrees apart */", type_name(type),
                    60 * (angle + 1));
            print_run(&weights[pair_pattern((int)type, angle, 0, 0)], NEIGHBOUR_PAIRS, stream);
        }
    }
    fputs("\n};\n/* clang-format on */\n", stream);
}
