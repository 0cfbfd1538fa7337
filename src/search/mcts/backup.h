/* Backup: a node's value, from its children's. */
#ifndef TZAAR_SEARCH_MCTS_BACKUP_H
#define TZAAR_SEARCH_MCTS_BACKUP_H

#include "search/mcts/select.h"

HOT_INLINE bool has_estimate(const Edge *edge) {
    return edge->visits > 0 && !value_is_loss(edge->value);
}

HOT_INLINE int best_estimate(const Node *node) {
    int best = 0;
    FOR_UNROLLED (i, EDGES)
        best = int_max(best, node->edges[i].visits > 0 ? node->edges[i].value : 0);
    return best;
}

/* A mean is slow to follow a refutation, as the old favourite keeps its visits. So an edge that is
 * behind weighs little more than the visits that PUCT would give it now. KataGo prunes its policy
 * targets in the same way.
 *
 *     weight = min(N(s,a), 1 + slack * cpuct * sqrt(N(s)) * P(s,a) / (best - Q(s,a))) */
HOT_INLINE int64_t pruned_weight(const Edge *edge, Fixed best, Puct puct,
                                 const SearchParameters *given) {
    if (edge->value >= best)
        return edge->visits;
    Fixed u = fixed_mul(puct.exploration, edge->prior);
    int64_t due = 1 + fixed_mul(given->pruning_slack, u) / (best - edge->value);
    return due < edge->visits ? due : edge->visits;
}

/* Q(s) is the weighted mean of V(s) and of the Q(s,a) that are not lost. V(s) has one
 * visit, but speaks for all the actions, so it weighs more. */
HOT_INLINE int mean_value(const Node *node, Puct puct, const SearchParameters *given) {
    enum { FEWEST_VISITS_TO_PRUNE = 8, PER_VISIT = 4 };
    Fixed best = node->visits >= FEWEST_VISITS_TO_PRUNE ? best_estimate(node) : 0;
    int64_t weights = PER_VISIT * (node->own.visits - 1) +
                      int_max((int)fixed_mul(given->own_weight, PER_VISIT), 1);
    int64_t sum = weights * node->own.value;
    FOR_UNROLLED (i, EDGES) {
        const Edge *edge = &node->edges[i];
        int64_t weight =
            has_estimate(edge) ? PER_VISIT * pruned_weight(edge, best, puct, given) : 0;
        weights += weight;
        sum += weight * edge->value;
    }
    return (int)(sum / weights);
}

/* The edges that are left inherit the prior of a lost one. The network had counted on it, so V(s)
 * was too hopeful:
 *
 *     odds(V(s)) *= (the share of the prior that is left) ^ proved_loss_penalty */
OUT_OF_LINE void discount_lost_edge(Node *node, const Edge *lost, const SearchParameters *given) {
    Fixed left = 0;
    for (const Edge *edge = node->edges; edge < node->edges + EDGES; edge++)
        left += value_is_loss(edge->value) ? 0 : edge->prior;
    Fixed log_share = fixed_log2(left) - fixed_log2(left + lost->prior);
    node->own.value = value_of_log_odds(value_log_odds(node->own.value) +
                                        fixed_mul(given->proved_loss_penalty, log_share));
    for (Edge *edge = node->edges; edge < node->edges + EDGES; edge++)
        edge->prior = int_max((int)int64_min(fixed_div(edge->prior, left), FIXED_ONE), 1);
}

/* Takes in what a search of an open edge has found. Proofs back up as in minimax (MCTS-Solver): one
 * won edge wins the node, and it is lost when all are. */
HOT_INLINE void backup(Node *node, int index, Statistics child, Puct puct,
                       const SearchParameters *given) {
    Edge *edge = &node->edges[index];
    if (child.visits > edge->visits) {
        node->visits += child.visits - edge->visits;
        edge->visits = child.visits;
    }
    edge->value = child.value;
    if (value_is_proved(child.value)) {
        node->value = VALUE_LOST;
        FOR_UNROLLED (i, EDGES)
            node->value = int_max(node->value, node->edges[i].value);
        if (value_is_proved(node->value))
            return;
        discount_lost_edge(node, edge, given);
    }
    node->value = mean_value(node, puct, given);
}

#endif
