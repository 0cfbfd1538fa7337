/* Grows the tree from the root, and reads the best line out of it. */
#include "search/mcts/mcts_kernel.h"

#include "search/mcts/growth.h"

/* The best action on any of a place's pages, if it has one. A page that the table lacks is made
 * anew, so there the policy decides. */
static Candidate best_candidate(const Worker *worker, Place place) {
    Candidate best = NO_CANDIDATE;
    for (;; place = next_page(&place)) {
        Vertex vertex;
        Tally known = {CHANCE_EVEN, 2};
        enter(worker, &place, &known, known.visits, &vertex);
        consider_edges(&best, &vertex, &worker->job->tuning);
        if (chance_is_loss(vertex.chances[REST]) ||
            (vertex.visits[REST] == 0 && !chance_is_loss(best.tally.chance)))
            return best;
    }
}

/* Makes the best actions the worker's choice: the root's turn, and on while they have visits.
 * Returns that turn's chance. */
static int choose(Worker *worker, Place place) {
    Variation *choice = &worker->choice;
    Position positions[2];
    int chance = CHANCE_EVEN;
    bool in_turn = true;
    for (choice->length = 0; choice->length < 2 * MAX_LINE_TURNS;) {
        Candidate best = best_candidate(worker, place);
        if (best.action == NO_ACTION || (!in_turn && best.tally.visits == 0))
            break;
        if (in_turn && best.tally.visits == 0)
            chance = chance_unproved(chance);
        else if (in_turn)
            chance = choice->length ? chance_before(best.tally.chance, true) : best.tally.chance;
        in_turn = in_turn && place.position->phase == PHASE_FIRST;
        Position *child = &positions[choice->length % 2];
        choice->actions[choice->length++] = best.action;
        moves_make(child, place.position, best.action);
        place = place_after(&place, best.action, child);
        if (!in_turn && (best.tally.visits <= 1 || position_is_over(child)))
            break;
    }
    return chance;
}

/* Each set of turns that are left out has a root of its own. */
static Place root_place(const Worker *worker, bool afresh) {
    const SearchRequest *request = &worker->job->request;
    Place root = place_of(&worker->job->root);
    root.restricted = worker->taken_count || request->only_count;
    for (int i = 0; i < worker->taken_count; i++)
        root.key ^= random_mix(worker->taken[i]);
    for (const Turn *turn = request->only; turn < request->only + request->only_count; turn++)
        root.key = derived_key(root.key, (uint64_t)turn->first << 16 | turn->second);
    return afresh ? place_afresh(&root) : root;
}

/* It grows by steps, between which a turn on a clock may end. */
static int grow_root(Worker *worker, const Place *root, int64_t target) {
    Tally tally = {CHANCE_EVEN, 1};
    for (int64_t step = target / 2; step < target && !worker->stopped;) {
        step += step / 6 + 1;
        tally = grow(worker, root, (Tally){tally.chance, 1}, step < target ? step : target, NULL);
        if (chance_is_proved(tally.chance))
            break;
        if (!worker->must_finish && !worker_has_time(worker, 100))
            worker->stopped = true;
    }
    return tally.chance;
}

void THIS_PATH(grow_line)(Worker *worker, int depth, const Line *last) {
    (void)last;
    /* The table may drop a step of the root's proof, and the root may be late to hear of its
     * turn's. Then the turn is grown afresh under other keys, from what its replies still know. */
    for (int afresh = 0; afresh < 2; afresh++) {
        Place root = root_place(worker, afresh);
        int chance = grow_root(worker, &root, INT64_C(2) << int_min(depth, 60));
        int chosen = choose(worker, root);
        bool agree = chance_is_loss(chance) == chance_is_loss(chosen) &&
                     chance_is_win(chance) <= chance_is_win(chosen);
        worker->choice_score = chance_score(agree ? chosen : chance_unproved(chosen));
        if (agree || worker->stopped)
            return;
    }
}
