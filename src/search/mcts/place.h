/* Where the tree search is, and the key of the vertex there. */
#ifndef TZAAR_SEARCH_MCTS_PLACE_H
#define TZAAR_SEARCH_MCTS_PLACE_H

#include "base/random.h"
#include "rules/moves.h"

typedef struct {
    const Position *position;
    uint64_t key;
    int page;
    bool restricted; /* within the root's turn, when some turns are left out */
    Action first;    /* of a restricted turn, once it is played */
} Place;

HOT_INLINE Place place_of(const Position *position) {
    return (Place){.position = position, .key = position_key(position)};
}

HOT_INLINE Place next_page(const Place *place) {
    Place next = *place;
    next.key = random_mix(place->key);
    next.page++;
    return next;
}

/* `child` is where the action is to be played. What is found with turns left out is not true of
 * the position, so it has a key of its own. */
HOT_INLINE Place place_after(const Place *place, Action action, const Position *child) {
    if (place->restricted && place->position->phase == PHASE_FIRST)
        return (Place){child, random_mix(place->key ^ action), .restricted = true, .first = action};
    return (Place){child, .key = moves_key_after(place->position, action)};
}

#endif
