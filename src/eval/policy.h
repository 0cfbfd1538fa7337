/* The network's policy (weights.h). */
#ifndef TZAAR_EVAL_POLICY_H
#define TZAAR_EVAL_POLICY_H

#include "eval/action_features.h"
#include "eval/trunk.h"

enum { LOGIT_MOST = WIDTH / 2 * INT8_MAX };

/* The sums that actions share. Only the trainer looks at them. */
typedef struct {
    Lanes rows[DIRECTIONS]; /* of the action from each point */
    Row summary;
    Row sources[LANES];
    Row targets[LANES];
    const Lanes *landings;
    PointSet movers[DIRECTIONS];
    PointSet source_points, target_points;
} PolicyTerms;

HOT_INLINE void mix_terms(Row *terms, const Weights *weights, size_t matrix, const Row *units,
                          PointSet wanted) {
    FOR_EACH_POINT (point, wanted)
        terms[point] = row_narrowed(mixed_row(weights, matrix, &units[point]), NARROW_BITS);
}

/* Fills in all but the stacks' rows as sources and targets. */
OUT_OF_LINE void prepare_terms(PolicyTerms *terms, const Weights *weights, const Features *features,
                               const Position *position, const Sight *sight) {
    bool second = position->phase == PHASE_SECOND;
    terms->source_points = 0;
    terms->landings = features->landings;
    FOR_UNROLLED (direction, DIRECTIONS) {
        terms->source_points |= terms->movers[direction] = sight_sources(sight, direction, second);
        action_rows(&terms->rows[direction], features, position, sight, direction);
    }
    terms->target_points = sight_prey(sight) | (second ? terms->source_points : 0);
    terms->summary = (Row){0};
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        row_add(&terms->summary, rows_of(weights->policy_summary) + features->summary[feature]);
}

HOT_INLINE Row action_sum(const PolicyTerms *terms, const Weights *weights,
                          const Position *position, Point from, int direction) {
    Row sum = terms->sources[from];
    row_add(&sum, &terms->summary);
    row_add(&sum, &terms->targets[position->links[direction][from]]);
    row_add(&sum, rows_of(weights->policy_action) + (uint8_t)terms->rows[direction].at[from]);
    row_add(&sum, rows_of(weights->policy_landing) + (uint8_t)terms->landings[direction].at[from]);
    return sum;
}

HOT_INLINE Row pass_sum(const PolicyTerms *terms, const Weights *weights) {
    Row sum = terms->summary;
    row_add(&sum, rows_of(weights->policy_action) + PASS_ROW);
    return sum;
}

HOT_INLINE int logit_of(Row sum) {
    /* Flipping seven bits takes an odd unit from 127. */
    Vector flips = (Vector)((VectorShorts){0} + (INT8_MAX << 8));
    Vector units = vector_rectify(sum.vectors[0]) ^ flips;
    if (ROW_VECTORS == 2) /* two of at most 127 fit a byte */
        units = vector_add_unsigned(units, vector_rectify(sum.vectors[ROW_VECTORS - 1]) ^ flips);
    return vector_total(units) - LOGIT_MOST;
}

OUT_OF_LINE int list_logits(const PolicyTerms *terms, const Weights *weights,
                            const Position *position, Action *restrict actions,
                            int *restrict logits) {
    size_t count = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_POINT (from, terms->movers[direction]) {
            actions[count] = action_move(from, position->links[direction][from]);
            logits[count++] = logit_of(action_sum(terms, weights, position, from, direction));
        }
    }
    if (position->phase == PHASE_SECOND) {
        actions[count] = PASS;
        logits[count++] = logit_of(pass_sum(terms, weights));
    }
    return (int)count;
}

/* Lists the actions as moves_generate does, with the logit of each. */
HOT_INLINE int network_policy(const Weights *weights, const Row *units, const Features *features,
                              const Position *position, const Sight *sight, PolicyTerms *terms,
                              Action *actions, int *logits) {
    prepare_terms(terms, weights, features, position, sight);
    mix_terms(terms->sources, weights, SOURCE_MATRIX, units, terms->source_points);
    mix_terms(terms->targets, weights, TARGET_MATRIX, units, terms->target_points);
    return list_logits(terms, weights, position, actions, logits);
}

#endif
