/* Expansion: a new node, with its priors from the policy. */
#ifndef TZAAR_SEARCH_MCTS_EXPAND_H
#define TZAAR_SEARCH_MCTS_EXPAND_H

#include "search/mcts/state.h"
#include "search/ranking.h"
#include "search/threats.h"

/* The next action that is worth an edge, or NO_ACTION. Later pages are mostly needed to prove a
 * loss, when most actions lose at once. So those get no edge there, and count as the rest's loss.
 */
HOT_INLINE Action next_action(Ranking *ranking, const Worker *worker, const State *state,
                              Edge *rest) {
    for (;;) {
        Action action = ranking_next(ranking);
        if (action == NO_ACTION)
            return NO_ACTION;
        if (state->restricted) {
            if (!worker_excludes(worker, state->position, state->first, action))
                return action;
        } else if (ranking->given > PAGE_ACTIONS && state->position->phase == PHASE_SECOND &&
                   loses_at_once(state->position, action)) {
            rest->value = VALUE_LOST + 3; /* this action, and the opponent's two */
        } else {
            return action;
        }
    }
}

/* P(s,a) = softmax(logit / temperature), over this page and the rest. `logits` are the edges'. */
HOT_INLINE void set_priors(Node *node, const int *logits, int count, const Ranking *ranking,
                           Fixed temperature) {
    int terms[EDGES] = {[REST] = ranking_softmax_rest(ranking, logits[0], temperature)};
    int sum = terms[REST];
    for (int i = 0; i < count; i++)
        sum += terms[i] = softmax_term(logits[i], logits[0], temperature);
    FOR_UNROLLED (i, EDGES)
        node->edges[i].prior = int_max((int)fixed_div(terms[i], sum), 1);
}

HOT_INLINE void expand(Node *node, Statistics own, Evaluator *evaluator, const Worker *worker,
                       const State *state) {
    Ranking ranking;
    ranking_init(&ranking, evaluator);
    *node = (Node){.visits = own.visits, .value = own.value, .own = own};
    Edge *rest = &node->edges[REST];
    for (int skipped = 0; skipped < state->page * PAGE_ACTIONS; skipped++)
        next_action(&ranking, worker, state, rest);

    int logits[PAGE_ACTIONS];
    int count = 0;
    for (; count < PAGE_ACTIONS; count++) {
        Action action = next_action(&ranking, worker, state, rest);
        if (action == NO_ACTION)
            break;
        if (state->packing)
            action = action_renumbered(action, state->packing->points);
        node->edges[count] = (Edge){.value = VALUE_EVEN, .action = action};
        logits[count] = ranking_logit(&ranking);
    }
    if (count == 0) {
        node->value = rest->value;
        return;
    }
    if (ranking.given < ranking.count)
        rest->value = VALUE_EVEN;

    const SearchParameters *given = &worker->job->parameters;
    set_priors(node, logits, count, &ranking,
               state->position->phase == PHASE_SECOND ? given->second_policy_temperature
                                                      : given->first_policy_temperature);
}

#endif
