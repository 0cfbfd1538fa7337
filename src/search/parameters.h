/* The tree search's constants, in one list, so that self-play can tune them. Each is explained
 * beside its formula in mcts/. */
#ifndef TZAAR_SEARCH_PARAMETERS_H
#define TZAAR_SEARCH_PARAMETERS_H

#include "search/fixed.h"

/* A name, a value, and the size of a change that matters. "First" and "second" are the two actions
 * of a turn. */
#define SEARCH_PARAMETERS(X)                                                                       \
    /* search.h */                                                                                 \
    X(first_leaf_shrinkage, 0.33, 0.15)                                                            \
    X(second_leaf_shrinkage, 0.16, 0.12)                                                           \
    /* expand.h */                                                                                 \
    X(first_policy_temperature, 2.12, 0.35)                                                        \
    X(second_policy_temperature, 2.36, 0.45)                                                       \
    /* select.h */                                                                                 \
    X(first_cpuct, 1.26, 0.35)                                                                     \
    X(second_cpuct, 0.96, 0.3)                                                                     \
    X(cpuct_log, 0.022, 0.02)                                                                      \
    X(cpuct_variance_exponent, 0.7, 0.2)                                                           \
    X(cpuct_losing, 1.05, 0.4)                                                                     \
    X(cpuct_stacks, 0.052, 0.02)                                                                   \
    X(fpu_own_share, 0.22, 0.2)                                                                    \
    X(fpu_reduction, 0.033, 0.03)                                                                  \
    X(puct_offset, 1.3, 0.3)                                                                       \
    X(widening_delay, 2.05, 0.5)                                                                   \
    X(lcb_factor, 1.83, 0.25)                                                                      \
    /* backup.h */                                                                                 \
    X(own_weight, 1.55, 0.5)                                                                       \
    X(pruning_slack, 2.4, 1)                                                                       \
    X(proved_loss_penalty, 1.85, 0.4)

/* All are above 0, and at most this. */
enum { MAX_PARAMETER = 16 };

typedef struct {
#define PARAMETER_FIELD(name, value, step) Fixed name;
    SEARCH_PARAMETERS(PARAMETER_FIELD)
#undef PARAMETER_FIELD
} SearchParameters;

static inline SearchParameters default_parameters(void) {
#define PARAMETER_VALUE(name, value, step) .name = FIXED(value),
    return (SearchParameters){SEARCH_PARAMETERS(PARAMETER_VALUE)};
#undef PARAMETER_VALUE
}

#endif
