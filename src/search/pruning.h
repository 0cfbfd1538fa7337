/* What the search leaves out, or looks at less deeply. It never makes a false proof: no action is
 * skipped while all those tried lose, and no estimate is ever as large as a proved score. */
#ifndef TZAAR_SEARCH_PRUNING_H
#define TZAAR_SEARCH_PRUNING_H

#include "search/node.h"

/* Against a proved score, the question is how soon the game ends, and only a full search knows. */
HOT_INLINE bool may_guess(const Node *node) {
    return !score_is_win(node->alpha) && !score_is_loss(node->beta);
}

HOT_INLINE bool may_skip(const Node *node) {
    return !score_is_loss(node->best) && may_guess(node) && !node->restricted;
}

HOT_INLINE bool can_evaluate(const Node *node) {
    return !node->second || node->tuning->evaluates_half_turns;
}

/* Reverse futility pruning: so far ahead that the few actions left will not change it. */
HOT_INLINE bool reverse_futility_prunes(Node *node) {
    const Tuning *tuning = node->tuning;
    if (node->pv || score_is_proved(node->beta) || !can_evaluate(node))
        return false;
    int lead = tuning->standing_margin + tuning->standing_margin_per_depth * node->depth;
    node->best = (node->eval + node->beta) / 2;
    return node->eval - int_max(lead, 0) >= node->beta;
}

/* Late move pruning, by rank and by policy: the deeper the search, the further down the order it
 * looks. */
HOT_INLINE bool late_move_prunes(const Node *node) {
    const Tuning *tuning = node->tuning;
    if (!may_skip(node))
        return false;
    int actions = node->second
                      ? tuning->second_actions + tuning->second_actions_per_depth * node->depth
                      : tuning->first_actions + tuning->first_actions_per_depth * node->depth;
    int gap = node->second ? tuning->second_gap + tuning->second_gap_per_depth * node->depth
                           : tuning->first_gap + tuning->first_gap_per_depth * node->depth;
    int deficit = int_clamp(node->alpha - node->eval, -300, 300);
    return 16 * node->tried >= actions ||
           node->picker.gap + deficit * tuning->gap_by_deficit / 100 > gap;
}

/* Late move reduction (LMR): unlikely actions get a shallower look first. */
HOT_INLINE int late_move_reduction(const Node *node) {
    const Tuning *tuning = node->tuning;
    if (node->depth < 2 || !may_guess(node))
        return 0;
    int rank = log2_sixteenths(node->tried + 1);
    int amount =
        tuning->reduction + (node->second ? tuning->reduction_of_second : 0) +
        rank * tuning->reduction_by_rank / 16 +
        rank * log2_sixteenths(node->depth) * tuning->reduction_by_rank_and_depth / 256 +
        (node->picker.gap * tuning->reduction_by_gap >> LOGIT_BITS) +
        int_clamp(node->alpha - node->eval, -200, 200) * tuning->reduction_by_deficit / 100 +
        (node->pv ? 0 : tuning->reduction_off_principal);
    return int_clamp(amount / 256, 0, node->depth - 1);
}

/* Two captures that share no point can be made in either order, and one order is enough. */
HOT_INLINE bool is_other_order(const Worker *worker, const Node *node, Action action) {
    if (!node->second || !node->parent || !may_skip(node))
        return false;
    Action first = worker->path[node->ply - 1];
    if (action_to(action) == action_to(first)) /* it stacks on the captor */
        return false;
    const Node *parent = node->parent;
    for (int i = 0; i < int_min(parent->tried, MOST_PENALISED); i++)
        if (parent->failures[i] == action)
            return true;
    return false;
}

#endif
