/* The tree search's constants, in one list, so that self-play can tune them. Each is explained
 * beside its formula in mcts/. */
#ifndef TZAAR_SEARCH_PARAMETERS_H
#define TZAAR_SEARCH_PARAMETERS_H

#include "search/fixed.h"

/* A name, a value, and the size of a change that matters. "First" and "second" are the two actions
 * of a turn. */
#define SEARCH_PARAMETERS(X)                                                                       \
    /* expand.h */                                                                                 \
    X(first_policy_temperature, 1.84, 0.35)                                                        \
    X(second_policy_temperature, 2.1, 0.45)                                                        \
    /* select.h */                                                                                 \
    X(first_cpuct, 1.25, 0.35)                                                                     \
    X(second_cpuct, 1.03, 0.3)                                                                     \
    X(cpuct_log, 0.052, 0.03)                                                                      \
    X(cpuct_variance_exponent, 0.78, 0.2)                                                          \
    X(cpuct_losing, 0.8, 0.4)                                                                      \
    X(cpuct_stacks, 0.04, 0.02)                                                                    \
    X(puct_offset, 1.5, 0.3)                                                                       \
    X(widening_delay, 1.72, 0.5)                                                                   \
    X(lcb_factor, 1.76, 0.25)                                                                      \
    /* backup.h */                                                                                 \
    X(pruning_slack, 4.5, 1.5)                                                                     \
    X(proved_loss_penalty, 2.34, 0.4)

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
