/* Monte Carlo tree search, as in AlphaZero: select an edge, expand and evaluate a leaf, back up.
 *
 * Unlike there, a visit does not start at the root. A node asks a child for a batch of visits at
 * once, so most steps are near the leaves. The tree is really a graph, and a child often has those
 * visits already, made for another parent. */
#ifndef TZAAR_SEARCH_MCTS_SEARCH_H
#define TZAAR_SEARCH_MCTS_SEARCH_H

#include "search/mcts/backup.h"
#include "search/mcts/expand.h"

#define UNVISITED ((Statistics){0, VALUE_EVEN})

/* The network's value is noisy, and a search would chase the leaves that it overrates. So it is
 * shrunk towards what the parent `expected`, by a share that depends on the action just played. */
HOT_INLINE int leaf_value(Evaluator *evaluator, int expected, const SearchParameters *given) {
    Fixed shrinkage = evaluator->position->phase == PHASE_SECOND ? given->first_leaf_shrinkage
                                                                 : given->second_leaf_shrinkage;
    return value_towards(value_of_score(evaluator_value(evaluator)), expected, shrinkage);
}

/* Evaluates a state that the table is likely to lack, into `known`. Most leaves never get a second
 * visit, so it expands one only if the target asks for that. Returns whether there is a node. */
OUT_OF_LINE bool evaluate_leaf(Node *node, const Worker *worker, const State *state,
                               Statistics *known, int64_t target) {
    Evaluator evaluator; /* it is set up while the table's bucket comes from memory */
    evaluator_init_with(&evaluator, state->position,
                        state->packing ? &state->packing->point_classes : &point_classes,
                        worker->job->request.evaluation);
    if (node_probe(worker->job->table, node_key(state), node))
        return true;
    if (known->visits == 0)
        *known = (Statistics){1, leaf_value(&evaluator, known->value, &worker->job->parameters)};
    if (target > 1)
        expand(node, *known, &evaluator, worker, state);
    return target > 1;
}

/* A proof if the mover wins within this turn, or has no turn that stops the opponent doing so; or
 * else the estimate. */
HOT_LEAF int value_by_rules(const Position *position, int estimate) {
    Sight sight;
    sight_init(&sight, position);
    int score = score_by_rules(position, &sight);
    if (score)
        return value_of_score(score);
    return has_safe_turn(position, &sight) ? estimate : VALUE_LOST + 4;
}

static void search_node(Node *node, Worker *worker, const State *state, int64_t target,
                        const Puct *inherited);

/* Gives a state `target` visits, or a proof. `known` is what its parent knows of it. It reports no
 * more visits than the target, as any others were made for other parents. */
OUT_OF_LINE Statistics search_state(Worker *worker, const State *state, Statistics known,
                                    int64_t target, const Puct *inherited) {
    Node node;
    bool found = known.visits > 1 && node_probe(worker->job->table, node_key(state), &node);
    if (!found && !evaluate_leaf(&node, worker, state, &known, target))
        return known;
    search_node(&node, worker, state, target, inherited);
    return (Statistics){node.visits < target ? node.visits : target, node.value};
}

Statistics THIS_PATH(search_packed)(Worker *worker, const State *state, Statistics known,
                                    int64_t target);

OUT_OF_LINE Statistics pack_and_search(Worker *worker, const State *state, Statistics known,
                                       int64_t target) {
    Position packed;
    Packing packing;
    pack(&packed, &packing, state->position);
    State same = {&packed, &packing, .key = state->key};
    return THIS_PATH(search_packed)(worker, &same, known, target);
}

/* With AVX-512 a position is one vector, so packing would save nothing. */
HOT_INLINE Statistics search_child(Worker *worker, const State *child, Statistics known,
                                   int64_t target) {
    bool packs = PARTS > 1 && FIRST_PART == 0 && !child->restricted &&
                 set_size(position_occupied(child->position)) <= MOST_PACKED_STACKS;
    return packs ? pack_and_search(worker, child, known, target)
                 : search_state(worker, child, known, target, NULL);
}

/* Gives an edge `target` visits, or a proof. It gives none if the search has stopped. */
HOT_INLINE Statistics search_edge(Worker *worker, const State *state, const Node *node, int index,
                                  int64_t target, Puct puct) {
    const Edge *edge = &node->edges[index];
    if (edge->visits <= 1 && !worker_visit(worker))
        return UNVISITED;
    Statistics known = {edge->visits, edge->visits ? edge->value : puct.fpu};
    /* A visit never ends within a turn, so there the first one goes on to a second. */
    bool same_mover = index == REST || state->position->phase == PHASE_FIRST;
    target += same_mover && edge->visits == 0;

    if (index == REST) {
        State next_page = *state;
        next_page.page++;
        Puct inherited = puct_of_next_page(node, puct);
        known.visits += known.visits == 0; /* a page has no value of its own to ask for */
        return search_state(worker, &next_page, known, target, &inherited);
    }
    Position position;
    State child = state_after(state, edge->action, &position);
    table_prefetch_large(worker->job->table, child.key);
    if (!same_mover) {
        known.value = value_for_opponent(known.value);
        known.value = known.visits ? known.value : value_by_rules(&position, known.value);
    }
    Statistics found = value_is_proved(known.value) ? (Statistics){1, known.value}
                                                    : search_child(worker, &child, known, target);
    found.value =
        value_one_action_earlier(same_mover ? found.value : value_for_opponent(found.value));
    return found;
}

/* Takes up what other threads have made of the node meanwhile. Two threads may still store it at
 * once, but the child keeps what is lost then, and tells it again. */
OUT_OF_LINE void refresh(Node *node, const Table *table, uint64_t key) {
    Node newer;
    if (node_probe(table, key, &newer) &&
        (value_is_proved(newer.value) || newer.visits >= node->visits))
        *node = newer;
}

/* `inherited` is for a later page, which selects by the terms of the first. */
static void search_node(Node *node, Worker *worker, const State *state, int64_t target,
                        const Puct *inherited) {
    SearchJob *job = worker->job;
    const SearchParameters *given = &job->parameters;
    uint64_t key = node_key(state);
    while (node->visits < target && !value_is_proved(node->value) && !worker->stopped) {
        bool shared = job->threads > 1 && node->visits >= FEWEST_VISITS_TO_SHARE;
        atomic_uchar *in_flight = shared ? &job->in_flight[key % (IN_FLIGHT_SLOTS - EDGES)] : NULL;
        Puct puct = inherited ? *inherited : puct_of(node, state->position, given);
        int index = select_edge(node, puct, in_flight, given);
        const Edge *edge = &node->edges[index];
        int64_t batch = int64_min(batch_size(edge), target - node->visits);

        if (shared)
            in_flight[index]++;
        Statistics child = search_edge(worker, state, node, index, edge->visits + batch, puct);
        if (shared) {
            in_flight[index]--;
            refresh(node, job->table, key);
        }

        if (child.visits > 0 && !value_is_proved(node->value) && !value_is_loss(edge->value))
            backup(node, index, child, puct, given);
        if (shared)
            node_store(job->table, key, node);
    }
    node_store(job->table, key, node);
}

#endif
