/* The network's policy half (weights.h). */
#ifndef TZAAR_EVAL_POLICY_H
#define TZAAR_EVAL_POLICY_H

#include "eval/action_features.h"
#include "eval/stack_rows.h"

enum { LOGIT_MOST = WIDTH / 2 * INT8_MAX };

/* The sums that actions share. Only the trainer looks at them. */
typedef struct {
    Row sources[LANES]; /* with the summary; the pass has NO_POINT at both ends */
    Row targets[LANES];
    Lanes rows[DIRECTIONS]; /* of the action from each point */
    PointSet movers[DIRECTIONS];
} PolicyTerms;

HOT_INLINE void sum_sources(PolicyTerms *terms, const Network *network, const Features *features,
                            PointSet wanted) {
    Row summary = {0};
    FOR_UNROLLED (feature, SUMMARY_FEATURES)
        row_add(&summary, rows_of(network->policy_summary) + features->summary[feature]);
    terms->sources[NO_POINT] = summary;
    for (const Group *group = features->groups; group < features->groups + TYPES; group++) {
        GroupRows rows = group_rows(network->policy_source, group);
        FOR_EACH_POINT (point, group->points & wanted) {
            Row sum = stack_sum(&rows, features, point);
            row_add(&sum, &summary);
            terms->sources[point] = sum;
        }
    }
}

HOT_INLINE void sum_targets(PolicyTerms *terms, const Network *network, const Features *features,
                            PointSet wanted) {
    terms->targets[NO_POINT] = (Row){0};
    for (int index = 0; index < GROUPS; index++) {
        const Group *group = &features->groups[index];
        GroupRows rows = group_rows(network->policy_target[index >= TYPES], group);
        FOR_EACH_POINT (point, group->points & wanted)
            terms->targets[point] = stack_sum(&rows, features, point);
    }
}

HOT_INLINE Row action_sum(const PolicyTerms *terms, const Network *network, size_t from, size_t to,
                          size_t row) {
    Row sum = terms->sources[from];
    row_add(&sum, &terms->targets[to]);
    row_add(&sum, rows_of(network->policy_action) + row);
    return sum;
}

HOT_INLINE int logit_of(Row sum) {
    /* Flipping seven bits takes an odd unit from 127. */
    typedef uint16_t Pairs __attribute__((vector_size(VECTOR_BYTES)));
    Vector flips = (Vector)((Pairs){0} + (INT8_MAX << 8));
    Vector units = vector_rectify(sum.vectors[0]) ^ flips;
    if (ROW_VECTORS == 2) /* two of at most 127 fit a byte */
        units = vector_add_unsigned(units, vector_rectify(sum.vectors[ROW_VECTORS - 1]) ^ flips);
    return vector_total(units) - LOGIT_MOST;
}

/* Lists the actions as moves_generate does, with the logit of each. */
HOT_INLINE int network_policy(const Network *network, const Features *features,
                              const Position *position, const Sight *sight, PolicyTerms *terms,
                              Action *actions, int *logits) {
    bool second = position->phase == PHASE_SECOND;
    PointSet movable = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        movable |= terms->movers[direction] = sight_sources(sight, direction, second);
        action_rows(&terms->rows[direction], features, position, sight, direction);
    }
    sum_sources(terms, network, features, movable);
    sum_targets(terms, network, features, sight_prey(sight) | (second ? movable : 0));

    size_t count = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_POINT (from, terms->movers[direction]) {
            Point to = position->links[direction][from];
            uint8_t row = (uint8_t)terms->rows[direction].at[from];
            actions[count] = action_move(from, to);
            logits[count++] = logit_of(action_sum(terms, network, (size_t)from, (size_t)to, row));
        }
    }
    if (second) {
        actions[count] = PASS;
        logits[count++] = logit_of(action_sum(terms, network, NO_POINT, NO_POINT, PASS_ROW));
    }
    return (int)count;
}

#endif
