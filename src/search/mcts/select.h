/* Selection: which edge to search next, and which to play in the end. */
#ifndef TZAAR_SEARCH_MCTS_SELECT_H
#define TZAAR_SEARCH_MCTS_SELECT_H

#include "search/mcts/node.h"
#include "search/parameters.h"

/* The terms of PUCT that all the edges of a position share. */
typedef struct {
    Fixed exploration; /* cpuct * sqrt(N(s)) */
    int fpu;           /* first-play urgency: the Q(s,a) of an edge with no visits */
} Puct;

/* That of a coin with the node's chance, scaled to be 1 at most. */
HOT_INLINE Fixed variance_of(const Node *node) {
    return 4 * fixed_mul(node->value, FIXED_ONE - node->value);
}

/* cpuct = c * (1 + cpuct_log * log2(N(s))) * variance^exponent * 2^(losing * (1 - 2 * Q(s)))
 *         / (1 + cpuct_stacks * stacks)
 *
 * It grows with the visits, as in AlphaZero, and with the variance of the value, as in KataGo: near
 * certainty, values differ less, so exploring must count for less too. They also differ less on a
 * crowded board. The side that is behind needs a better action than it has, so it explores more. */
HOT_INLINE Fixed cpuct(const Node *node, const Position *position, const SearchParameters *given) {
    Fixed c = position->phase == PHASE_SECOND ? given->second_cpuct : given->first_cpuct;
    Fixed growth = FIXED_ONE + fixed_mul(given->cpuct_log, fixed_log2(fixed_of(node->visits)));
    Fixed variance = variance_of(node);
    Fixed spread = fixed_exp2(fixed_mul(given->cpuct_variance_exponent, fixed_log2(variance)) +
                              fixed_mul(given->cpuct_losing, FIXED_ONE - 2 * node->value));
    Fixed crowding = FIXED_ONE + given->cpuct_stacks * set_size(position_occupied(position));
    return fixed_div(fixed_mul(fixed_mul(c, growth), spread), crowding);
}

/* fpu = Q(s) + own_share * (V(s) - Q(s)) - reduction * variance
 *
 * Q(s) comes from the actions that were tried. The others are less likely, and nearer to V(s). */
HOT_INLINE int first_play_urgency(const Node *node, const SearchParameters *given) {
    int expected = value_towards(node->value, node->own.value, given->fpu_own_share);
    return value_unproved(expected - (int)fixed_mul(given->fpu_reduction, variance_of(node)));
}

HOT_INLINE Puct puct_of(const Node *node, const Position *position, const SearchParameters *given) {
    Fixed sqrt_visits = fixed_sqrt(fixed_of(node->visits));
    return (Puct){fixed_mul(cpuct(node, position, given), sqrt_visits),
                  first_play_urgency(node, given)};
}

/* The next page goes on with the same contest, for its share of the prior. */
HOT_INLINE Puct puct_of_next_page(const Node *node, Puct puct) {
    return (Puct){fixed_mul(puct.exploration, node->edges[REST].prior), puct.fpu};
}

/* The papers' offset is 1. The rest has the prior of many actions, and a larger offset makes it
 * wait about as long as the likeliest of them would. */
HOT_INLINE Fixed puct_offset(const Node *node, int index, const SearchParameters *given) {
    if (index != REST)
        return given->puct_offset;
    Fixed offset = given->widening_delay * node->edges[REST].prior / node->edges[REST - 1].prior;
    return offset > given->puct_offset ? offset : given->puct_offset;
}

/* The visits that an edge is given at once. */
HOT_INLINE int64_t batch_size(const Edge *edge) {
    return edge->visits / 4 + 1;
}

/* Below this, a thread searches a node on its own copy, and stores it only when it is done. */
enum { FEWEST_VISITS_TO_SHARE = 32 };

/* Of the edges that are not lost, the one with the highest PUCT score:
 *
 *     Q(s,a) + cpuct * sqrt(N(s)) * P(s,a) / (offset + N(s,a))
 *
 * `in_flight` counts the other threads below each edge, or is null. Their batches count as visits
 * already made, which is a mild form of virtual loss. An edge that is too small to share is left to
 * the thread that is there, as a second would only repeat its work. */
HOT_INLINE int select_edge(const Node *node, Puct puct, const atomic_uchar *in_flight,
                           const SearchParameters *given) {
    int best = 0;
    Fixed best_score = -1;
    FOR_UNROLLED (i, EDGES) {
        const Edge *edge = &node->edges[i];
        if (value_is_loss(edge->value))
            continue;
        Fixed q = edge->visits ? edge->value : puct.fpu;
        int others = in_flight ? in_flight[i] : 0;
        Fixed n = fixed_of(edge->visits + others * batch_size(edge));
        Fixed score = q + puct.exploration * edge->prior / (puct_offset(node, i, given) + n);
        score = others && edge->visits < FEWEST_VISITS_TO_SHARE ? 0 : score;
        best = score > best_score ? i : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

/* The lower confidence bound (LCB) of a visited edge: Q(s,a) - factor / sqrt(N(s,a)) */
HOT_INLINE Fixed lower_confidence_bound(const Edge *edge, Fixed factor) {
    return edge->value - fixed_div(factor, fixed_sqrt(fixed_of(edge->visits)));
}

/* The action to play has the highest of these. The quickest win comes first, then the best LCB,
 * then an action with no visits, and last the slowest loss. */
static inline Fixed play_selection_value(const Edge *edge, const SearchParameters *given) {
    const Fixed below_any_lcb = fixed_of(-MAX_PARAMETER);
    if (value_is_win(edge->value))
        return edge->value;
    if (value_is_loss(edge->value))
        return 2 * below_any_lcb + edge->value;
    return edge->visits ? lower_confidence_bound(edge, given->lcb_factor) : below_any_lcb;
}

#endif
