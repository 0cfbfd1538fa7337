/* What the rules and the policy say of a position that is new to the tree. */
#ifndef TZAAR_SEARCH_MCTS_EXPANSION_H
#define TZAAR_SEARCH_MCTS_EXPANSION_H

#include "search/mcts/place.h"
#include "search/mcts/vertex.h"
#include "search/ranking.h"
#include "search/threats.h"
#include "search/worker.h"

/* A proof by the rules, or CHANCE_EVEN. */
HOT_INLINE int chance_by_rules(const Position *position, const Sight *sight) {
    int score = score_by_rules(position, sight);
    return score > 0 ? CHANCE_WON - score_distance(score) : score < 0 ? CHANCE_LOST : CHANCE_EVEN;
}

/* Whether the request rules out an action of the root's turn, or every turn with it is taken. */
OUT_OF_LINE bool is_left_out(const Worker *worker, const Position *position, Action first,
                             Action action) {
    if (!worker_may_play(worker, first ? first : action, first ? action : NO_ACTION))
        return true;
    Position child;
    moves_make(&child, position, action);
    if (child.mover != position->mover)
        return worker_has_taken(worker, child.stacks_key);
    Action seconds[MAX_ACTIONS];
    int count = legal_actions(&child, seconds);
    while (count > 0 && is_left_out(worker, &child, action, seconds[count - 1]))
        count--;
    return count == 0;
}

/* An action's share of the policy, beside 2^22 for the likeliest. Padding gets 0, as paths differ
 * in how much they have. */
HOT_INLINE int weight_of(int key, int best_key, int sharpness) {
    int gap = int_min((best_key >> 8) - (key >> 8), 1 << 14);
    return exp2_fine(int_max(22 * OCTAVE - (gap * sharpness >> LOGIT_BITS), -1));
}

/* `keys` are the edges'. The actions below `last_key` are the rest. */
HOT_INLINE void set_priors(Vertex *vertex, const Ranking *ranking, const int keys[EDGES],
                           int last_key, int sharpness) {
    int rest = 0;
    for (int i = 0, padded = padded_count(ranking); i < padded; i++)
        rest += weight_of(ranking->keys[i] < last_key ? ranking->keys[i] : -KEY_LIMIT, keys[0],
                          sharpness);
    int weights[EDGES];
    int total = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        int weight = weight_of(keys[edge], keys[0], sharpness) + 1;
        total += weights[edge] = weight + (edge == REST ? rest : 0);
    }
    for (int edge = 0; edge < EDGES; edge++)
        weights[edge] = (log2_fine(total) - log2_fine(weights[edge]) + PRIOR_STEP / 2) / PRIOR_STEP;
    FOR_UNROLLED (edge, OWN)
        vertex->priors[edge] = (uint8_t)weights[edge];
}

/* Gives the vertex the edges of its page. `known` is all that it starts from. */
HOT_INLINE void expand(Vertex *vertex, Evaluator *evaluator, const Worker *worker,
                       const Place *place, Tally known) {
    const Position *position = place->position;
    bool second = position->phase == PHASE_SECOND;
    Ranking ranking;
    rank_actions(&ranking, evaluator);
    *vertex = (Vertex){0};
    int keys[EDGES];
    for (int edge = 0; edge < EDGES; edge++)
        keys[edge] = -KEY_LIMIT;

    int key = KEY_LIMIT;
    int edges = -place->page * PAGE_ACTIONS;
    int rank = 0;
    for (; rank < ranking.count && edges < PAGE_ACTIONS; rank++) {
        key = next_key(&ranking, key);
        Action action = ranking.actions[key & 255];
        if (place->restricted && is_left_out(worker, position, place->first, action))
            continue;
        /* Later pages are mostly needed to prove a loss, and then most actions lose at once. */
        if (rank >= PAGE_ACTIONS && second && !place->restricted &&
            loses_at_once(position, action)) {
            vertex->chances[REST] = CHANCE_LOST + 3;
        } else if (edges++ >= 0) {
            keys[edges - 1] = key;
            vertex->chances[edges - 1] = CHANCE_EVEN;
            vertex->actions[edges - 1] = action;
        }
    }
    if (rank < ranking.count)
        vertex->chances[REST] = CHANCE_EVEN;

    const Tuning *tuning = &worker->job->tuning;
    set_priors(vertex, &ranking, keys, key,
               second ? tuning->second_sharpness : tuning->first_sharpness);
    while (known.visits >> vertex->scale > INT16_MAX)
        vertex->scale++;
    vertex->visits[OWN] = (uint16_t)(known.visits >> vertex->scale);
    vertex->chances[OWN] =
        edges > 0 ? (uint16_t)chance_unproved(known.chance) : vertex->chances[REST];
}

#endif
