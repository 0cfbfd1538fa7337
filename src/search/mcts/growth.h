/* Monte Carlo tree search with proofs. As in AlphaZero, the network takes the place of playouts.
 *
 * A visit does not start at the root. A vertex asks a child for a quarter more visits at once, so
 * most steps are near the leaves. A position that two orders of actions reach has one vertex, which
 * often has those visits already. */
#ifndef TZAAR_SEARCH_MCTS_GROWTH_H
#define TZAAR_SEARCH_MCTS_GROWTH_H

#include "search/mcts/backup.h"
#include "search/mcts/expansion.h"

enum { WORTH_SHARING = 32 }; /* visits of a vertex; with fewer, other threads are seldom there */

/* Finds or makes the place's vertex, and returns its bucket. A first visit fills in `known`, and
 * makes no vertex if that is a proof or meets the target. */
OUT_OF_LINE Bucket *enter(const Worker *worker, const Place *place, Tally *known, int64_t target,
                          Vertex *vertex) {
    const SearchJob *job = worker->job;
    bool expected = known->visits > 1;
    Bucket *bucket = expected ? vertex_recall(job->table, place->key, vertex) : NULL;
    if (bucket)
        return bucket;
    Evaluator evaluator;
    evaluator_init(&evaluator, place->position, job->request.evaluation);
    bool first_visit = known->visits == 0;
    if (first_visit) {
        *known = (Tally){chance_by_rules(place->position, &evaluator.sight), 1};
        if (chance_is_proved(known->chance))
            return NULL;
    }
    /* The table is likely to lack it, so this is done while the bucket comes from memory. */
    evaluator_find_features(&evaluator);
    bucket = expected ? NULL : vertex_recall(job->table, place->key, vertex);
    if (bucket)
        return bucket;
    bool new_half_turn =
        known->visits == 1 && place->page == 0 && place->position->phase == PHASE_SECOND;
    if (first_visit || new_half_turn)
        known->chance = chance_of_estimate(evaluator_value(&evaluator));
    if (target == 1)
        return NULL;
    expand(vertex, &evaluator, worker, place, *known);
    return vertex_vacancy(job->table, place->key);
}

static Tally grow(Worker *worker, const Place *place, Tally known, int64_t target,
                  const Outlook *inherited);

/* Returns no visits if the search has stopped. */
HOT_INLINE Tally grow_edge(Worker *worker, const Place *place, const Vertex *vertex, int edge,
                           Outlook outlook, int64_t target) {
    bool same_mover = edge == REST || place->position->phase == PHASE_FIRST;
    Tally known = edge_tally(vertex, edge);
    if (known.visits <= 1 && !worker_visit(worker))
        return (Tally){0};
    /* A search never ends in mid-turn, so there the first two visits are made at once. */
    if (same_mover && known.visits == 0) {
        known = (Tally){outlook.chance, 1};
        target++;
    }
    if (edge == REST) {
        Place rest = next_page(place);
        outlook.urge -= vertex->priors[REST] * PRIOR_STEP;
        return grow(worker, &rest, known, target, &outlook);
    }
    Position child;
    Place next = place_after(place, vertex->actions[edge], &child);
    vertex_prefetch(worker->job->table, next.key);
    moves_make(&child, place->position, vertex->actions[edge]);
    known.chance = same_mover ? known.chance : CHANCE_WON - known.chance;
    Tally heard = grow(worker, &next, known, target, NULL);
    return (Tally){chance_before(heard.chance, same_mover), heard.visits};
}

/* The units that an edge is given at once. */
HOT_INLINE int batch_of(const Vertex *vertex, int edge) {
    return vertex->visits[edge] / 4 + 1;
}

HOT_INLINE atomic_uchar *edge_visitors(const Worker *worker, const Place *place, int edge) {
    return &worker->job->visitors[(place->key + (uint64_t)edge) % VISITOR_SLOTS];
}

/* Threads spread out, by counting each other's batches as done. */
OUT_OF_LINE int select_beside_others(const Worker *worker, const Place *place, const Vertex *vertex,
                                     Outlook outlook) {
    Vertex expected = *vertex;
    for (int edge = 0; edge < OWN; edge++) {
        int others = atomic_load_explicit(edge_visitors(worker, place, edge), memory_order_relaxed);
        expected.visits[edge] =
            (uint16_t)int_min(vertex->visits[edge] + others * batch_of(vertex, edge), UINT16_MAX);
    }
    int edge = select_edge(&expected, outlook, &worker->job->tuning);
    atomic_fetch_add_explicit(edge_visitors(worker, place, edge), 1, memory_order_relaxed);
    return edge;
}

/* Adds an answer to the vertex as other threads have left it. One that is lost in a race is only
 * heard again later. */
OUT_OF_LINE void record_beside_others(const Worker *worker, const Place *place, Vertex *vertex,
                                      Bucket *bucket, int edge, Tally heard) {
    const SearchJob *job = worker->job;
    atomic_fetch_sub_explicit(edge_visitors(worker, place, edge), 1, memory_order_relaxed);
    Vertex newer;
    if (vertex_read(bucket, &newer) == place->key && newer.generation == job->table->generation &&
        (vertex_is_proved(&newer) || vertex_visits(&newer) >= vertex_visits(vertex)))
        *vertex = newer;
    if (heard.visits > 0 && !vertex_is_proved(vertex) && !chance_is_loss(vertex->chances[edge]))
        record(vertex, edge, heard, &job->tuning);
    vertex_write(job->table, bucket, place->key, vertex);
}

/* Searches until the place has `target` visits or a proof. It owns to no more than the target, as
 * any others were made for other parents. */
static Tally grow(Worker *worker, const Place *place, Tally known, int64_t target,
                  const Outlook *inherited) {
    const SearchJob *job = worker->job;
    const Tuning *tuning = &job->tuning;
    Vertex vertex;
    Bucket *bucket = enter(worker, place, &known, target, &vertex);
    if (!bucket)
        return known;
    Outlook outlook =
        inherited ? *inherited : outlook_of(&vertex, known.chance, place->position, tuning);
    int64_t visits = vertex_visits(&vertex);
    while (visits < target && !vertex_is_proved(&vertex) && !worker->stopped) {
        bool shared = job->threads > 1 && visits >= WORTH_SHARING;
        int edge = shared ? select_beside_others(worker, place, &vertex, outlook)
                          : select_edge(&vertex, outlook, tuning);
        int64_t batch = (int64_t)batch_of(&vertex, edge) << vertex.scale;
        batch = batch < target - visits ? batch : target - visits;
        Tally heard = grow_edge(worker, place, &vertex, edge, outlook,
                                edge_tally(&vertex, edge).visits + batch);
        if (shared)
            record_beside_others(worker, place, &vertex, bucket, edge, heard);
        else if (heard.visits > 0)
            record(&vertex, edge, heard, tuning);
        visits = vertex_visits(&vertex);
        if (visits < target && !inherited)
            outlook = outlook_of(&vertex, vertex_chance(&vertex, outlook, tuning), place->position,
                                 tuning);
    }
    vertex_write(job->table, bucket, place->key, &vertex);
    return (Tally){vertex_chance(&vertex, outlook, tuning), visits < target ? visits : target};
}

#endif
