/* Where the tree search is. Mostly that is just a position, so that all the orders of actions that
 * reach it share a node.
 *
 * But some turns of the root may be excluded. What is found without them is not true of the
 * positions, so the nodes within the root's turn are then restricted, and have keys of their own.
 */
#ifndef TZAAR_SEARCH_MCTS_STATE_H
#define TZAAR_SEARCH_MCTS_STATE_H

#include "search/mcts/node.h"
#include "search/mcts/packing.h"
#include "search/worker.h"

typedef struct {
    const Position *position;
    const Packing *packing; /* or null */
    uint64_t key;           /* of its first page */
    int page;
    bool restricted;
    Action first; /* of a restricted turn, once it is played */
} State;

HOT_INLINE State state_of(const Position *position) {
    return (State){.position = position, .key = position_key(position)};
}

HOT_INLINE State root_state(const Worker *worker) {
    const Position *root = &worker->job->root;
    uint64_t exclusions = worker_exclusions_key(worker);
    return (State){root, .key = position_key(root) ^ exclusions, .restricted = exclusions != 0};
}

/* Plays an action. `child` receives the position. */
HOT_INLINE State state_after(const State *state, Action action, Position *child) {
    const Position *position = state->position;
    Action move = state->packing ? action_renumbered(action, state->packing->lanes) : action;
    moves_make_keyless(child, position, move);
    child->stacks_key =
        position->stacks_key ^ moves_key_change(action, position->stacks[action_from(move)],
                                                position->stacks[action_to(move)]);
    if (state->restricted && child->phase == PHASE_SECOND)
        return (State){child, .key = random_mix(random_mix(state->key) + action),
                       .restricted = true, .first = action};
    return (State){child, state->packing, .key = position_key(child)};
}

HOT_INLINE uint64_t node_key(const State *state) {
    return page_key(state->key, state->page);
}

#endif
