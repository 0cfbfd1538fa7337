/* The search's constants, in one list, so that self-play can tune them. */
#ifndef TZAAR_SEARCH_TUNING_H
#define TZAAR_SEARCH_TUNING_H

#include <stdbool.h>

/* Each has a name, a value, and the size of a change that matters. Alpha-beta's margins are scores,
 * gaps are logits, and reductions are in 1/256 of an action. */
#define ALPHABETA_CONSTANTS(X)                                                                     \
    X(aspiration_window, 25, 10)                                                                   \
    X(standing_margin, 46, 20)                                                                     \
    X(standing_margin_per_depth, 51, 10)                                                           \
    X(first_actions, 86, 16)                                                                       \
    X(first_actions_per_depth, 41, 8)                                                              \
    X(second_actions, 98, 20)                                                                      \
    X(second_actions_per_depth, 41, 8)                                                             \
    X(first_gap, 52, 30)                                                                           \
    X(first_gap_per_depth, 45, 10)                                                                 \
    X(second_gap, 52, 30)                                                                          \
    X(second_gap_per_depth, 45, 10)                                                                \
    X(gap_by_deficit, 52, 15)                                                                      \
    X(reduction, 76, 60)                                                                           \
    X(reduction_of_second, 0, 60)                                                                  \
    X(reduction_by_rank, 63, 30)                                                                   \
    X(reduction_by_rank_and_depth, 73, 15)                                                         \
    X(reduction_by_gap, 109, 25)                                                                   \
    X(reduction_by_deficit, 41, 30)                                                                \
    X(reduction_off_principal, -130, 70)                                                           \
    X(history_weight, 33, 10)                                                                      \
    X(history_bonus, 52, 15)

/* The tree search's (mcts/selection.h, backup.h). Urges, delays and patience are logarithms in
 * 1/256 of a bit, cautions are 256ths of a win after one visit, and the rest are factors over 256.
 */
#define TREE_CONSTANTS(X)                                                                          \
    X(first_urge, -180, 100)                                                                       \
    X(second_urge, -250, 100)                                                                      \
    X(urge_by_effort, 143, 16)                                                                     \
    X(urge_by_doubt, 200, 60)                                                                      \
    X(urge_by_stacks, -6, 6)                                                                       \
    X(first_sharpness, 200, 40)                                                                    \
    X(second_sharpness, 175, 40)                                                                   \
    X(head_start, 24, 5)                                                                           \
    X(rest_delay, 200, 120)                                                                        \
    X(disappointment, 600, 100)                                                                    \
    X(backup_caution, 25, 40)                                                                      \
    X(backup_patience, 480, 200)                                                                   \
    X(caution, 450, 60)

/* With uses_tree=0, alpha-beta plays every turn. */
#define TUNING_CONSTANTS(X) ALPHABETA_CONSTANTS(X) TREE_CONSTANTS(X) X(uses_tree, 1, 0)

typedef struct {
#define TUNING_FIELD(name, value, step) int name;
    TUNING_CONSTANTS(TUNING_FIELD)
#undef TUNING_FIELD

    /* These suit the search to its evaluation. */
    bool evaluates_half_turns;
    bool keeps_leaves; /* in the table, which pays if evaluating is the slower */
    bool tries_countermoves;
} Tuning;

static inline Tuning tuning_for(bool handwritten) {
#define TUNING_VALUE(name, value, step) .name = (value),
    Tuning tuning = {TUNING_CONSTANTS(TUNING_VALUE)};
#undef TUNING_VALUE
    tuning.uses_tree = tuning.evaluates_half_turns = tuning.keeps_leaves = !handwritten;
    if (handwritten) { /* its logits are too rough for their gaps to mean much */
        tuning.tries_countermoves = true;
        tuning.first_gap = tuning.second_gap = 1000;
        tuning.reduction_by_gap = 0;
    }
    return tuning;
}

#endif
