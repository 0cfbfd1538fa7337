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

/* The key of a vertex that is not a position's own. The key is mixed before the reason is added,
 * or keys and reasons that differ by as much would meet. */
HOT_INLINE uint64_t derived_key(uint64_t key, uint64_t reason) {
    return random_mix(random_mix(key) + reason);
}

/* From one page's key to the next, so that any page can tell the first one's. */
#define PAGE_STRIDE UINT64_C(0xd1342543de82ef95)

/* The same position, with a tree of its own to the end of the turn. */
HOT_INLINE Place place_afresh(const Place *place) {
    return (Place){place->position, derived_key(place->key, NO_ACTION), .restricted = true};
}

HOT_INLINE Place next_page(const Place *place) {
    Place next = *place;
    next.key += PAGE_STRIDE;
    next.page++;
    return next;
}

/* `child` is where the action is to be played. What is found with turns left out is not true of
 * the position, so it has a key of its own. */
HOT_INLINE Place place_after(const Place *place, Action action, const Position *child) {
    if (place->restricted && place->position->phase == PHASE_FIRST) {
        uint64_t first_page = place->key - (uint64_t)place->page * PAGE_STRIDE;
        return (Place){child, derived_key(first_page, action), .restricted = true, .first = action};
    }
    return (Place){child, .key = moves_key_after(place->position, action)};
}

#endif
