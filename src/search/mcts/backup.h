/* What a vertex makes of its children's answers. */
#ifndef TZAAR_SEARCH_MCTS_BACKUP_H
#define TZAAR_SEARCH_MCTS_BACKUP_H

#include "search/mcts/selection.h"

/* A mean is slow to follow a refutation, as the old favourite keeps its visits. So an edge counts
 * for no more visits than PUCT would give it, knowing how far it is behind. */
HOT_INLINE void discount_stale_visits(Quad weights[2], const Vertex *vertex, Outlook outlook,
                                      const Tuning *tuning) {
    Quad assured = {0};
    FOR_UNROLLED (odd, 2) {
        Quad error = quad_exp2(8 * OCTAVE - (quad_log2(weights[odd] + 1) >> 1) -
                               vertex->scale * (OCTAVE / 2));
        Quad bound = quad_of(vertex->chances, odd) - tuning->backup_caution * error;
        assured = quad_max(assured, bound & (weights[odd] > 0) & true_edges(odd));
    }
    int best = quad_highest(assured);
    FOR_UNROLLED (odd, 2) {
        Quad behind = quad_max(best - quad_of(vertex->chances, odd), quad_all(1));
        Quad due = quad_exp2(edge_pulls(vertex, outlook, odd) - quad_log2(behind) +
                             tuning->backup_patience);
        weights[odd] = quad_min(weights[odd], (due + 1) | (INT16_MAX & ~true_edges(odd)));
    }
}

/* The mean of its own chance and those of the edges not lost, by their visits. */
HOT_INLINE int vertex_chance(const Vertex *vertex, Outlook outlook, const Tuning *tuning) {
    enum { FEWEST_TO_DISCOUNT = 8 };
    if (vertex_is_proved(vertex))
        return vertex->chances[OWN];
    Quad chances[2];
    Quad weights[2];
    FOR_UNROLLED (odd, 2) {
        chances[odd] = quad_of(vertex->chances, odd);
        weights[odd] = quad_of(vertex->visits, odd) & (chances[odd] >= CHANCE_LEAST);
    }
    if (vertex_units(vertex) >= FEWEST_TO_DISCOUNT)
        discount_stale_visits(weights, vertex, outlook, tuning);
    return quad_sum(weights[0] * chances[0] + weights[1] * chances[1]) /
           quad_sum(weights[0] + weights[1]);
}

/* Takes in an edge's proof. If that leaves the vertex open, the others inherit the edge's prior,
 * and its own chance was too hopeful by as much. */
OUT_OF_LINE void close_edge(Vertex *vertex, const Tuning *tuning) {
    enum { ALL = 24 * OCTAVE };
    int best = CHANCE_LOST;
    int open = 1;
    for (int edge = 0; edge < OWN; edge++) {
        best = int_max(best, vertex->chances[edge]);
        if (!chance_is_loss(vertex->chances[edge]))
            open += exp2_fine(ALL - vertex->priors[edge] * PRIOR_STEP);
    }
    int lost = ALL - log2_fine(open);
    int steps = (lost + PRIOR_STEP / 2) / PRIOR_STEP;
    if (chance_is_proved(best)) {
        octet_set(&vertex->chances, OWN, best);
    } else if (steps > 0) {
        for (int edge = 0; edge < OWN; edge++)
            vertex->priors[edge] = (uint8_t)int_max(vertex->priors[edge] - steps, 0);
        int odds = chance_odds(vertex->chances[OWN]) - (lost * tuning->disappointment >> 8);
        octet_set(&vertex->chances, OWN, chance_of_odds(odds));
    }
}

HOT_INLINE bool overflows(const Vertex *vertex, int edge, int64_t visits) {
    return vertex_units(vertex) - vertex->visits[edge] + (visits >> vertex->scale) >= INT16_MAX;
}

/* Notes what the child of an open edge has found. Visits are rounded up, so they always grow. */
HOT_INLINE void record(Vertex *vertex, int edge, Tally heard, const Tuning *tuning) {
    for (; overflows(vertex, edge, heard.visits); vertex->scale++)
        vertex->visits = (vertex->visits + 1) >> 1;
    int units = (int)((heard.visits - 1) >> vertex->scale) + 1;
    octet_set(&vertex->visits, edge, int_max(units, vertex->visits[edge]));
    octet_set(&vertex->chances, edge, heard.chance);
    if (chance_is_proved(heard.chance))
        close_edge(vertex, tuning);
}

#endif
