/* The search's constants, in one list, so that self-play can tune them. */
#ifndef TZAAR_SEARCH_TUNING_H
#define TZAAR_SEARCH_TUNING_H

/* Name, value, and the size of a change that matters. Margins are scores, gaps are promises, and
 * reductions are in 1/256 of an action. */
#define TUNING_CONSTANTS(X)                                                                        \
    X(aspiration_window, 40, 12)                                                                   \
    X(standing_depth, 6, 2)                                                                        \
    X(standing_margin, 20, 20)                                                                     \
    X(standing_margin_per_depth, 30, 10)                                                           \
    X(hopeless_depth, 0, 1)                                                                        \
    X(hopeless_margin, 60, 30)                                                                     \
    X(hopeless_margin_per_depth, 60, 20)                                                           \
    X(first_actions, 32, 12)                                                                       \
    X(first_actions_per_depth, 24, 8)                                                              \
    X(second_actions, 32, 12)                                                                      \
    X(second_actions_per_depth, 32, 8)                                                             \
    X(prune_gap, 1000, 40)                                                                         \
    X(prune_gap_per_depth, 30, 10)                                                                 \
    X(reduction, 128, 60)                                                                          \
    X(reduction_by_rank, 0, 30)                                                                    \
    X(reduction_by_rank_and_depth, 64, 15)                                                         \
    X(reduction_by_gap, 0, 30)                                                                     \
    X(reduction_by_deficit, 0, 30)                                                                 \
    X(reduction_off_principal, 0, 80)                                                              \
    X(history_weight, 32, 10)                                                                      \
    X(history_bonus, 48, 15)                                                                       \
    X(reply_bonus, 0, 20)                                                                          \
    X(half_turn_leaves, 1, 1)

typedef struct {
#define TUNING_FIELD(name, value, step) int name;
    TUNING_CONSTANTS(TUNING_FIELD)
#undef TUNING_FIELD
} Tuning;

static inline Tuning tuning_default(void) {
#define TUNING_VALUE(name, value, step) .name = (value),
    return (Tuning){TUNING_CONSTANTS(TUNING_VALUE)};
#undef TUNING_VALUE
}

#endif
