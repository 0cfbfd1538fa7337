/* A node of the tree, and how the table holds it.
 *
 * A node has edges for the six likeliest actions of its position. A seventh edge stands for all the
 * rest, and leads to the position's next page: another node, with the next six. This is progressive
 * widening, and it fits a node into a cache line.
 *
 * An edge keeps a copy of its child's statistics. So the table may drop any node, and the search
 * only has to expand it again. */
#ifndef TZAAR_SEARCH_MCTS_NODE_H
#define TZAAR_SEARCH_MCTS_NODE_H

#include "base/lanes.h"
#include "rules/action.h"
#include "search/mcts/value.h"
#include "search/table.h"

enum { PAGE_ACTIONS = 6, REST = PAGE_ACTIONS, EDGES };

/* Values are for the mover of the node that holds them. */
typedef struct {
    int64_t visits;
    int value;
} Statistics;

typedef struct {
    int64_t visits; /* N(s,a) */
    int value;      /* Q(s,a); an edge that is not in use counts as lost */
    int prior;      /* P(s,a), in fixed point, as a share of this page and the rest */
    Action action;
} Edge;

typedef struct {
    int64_t visits; /* N(s): its own and its edges' */
    int value;      /* Q(s), or a proof */
    Statistics own; /* V(s), from the network; for a node that was dropped, what its parent knew */
    Edge edges[EDGES];
} Node;

/* The tree's entry in the table. Visits and priors are minifloats. */
typedef struct __attribute__((packed)) {
    uint16_t value, own_value, own_visits;
    uint16_t actions[PAGE_ACTIONS], values[EDGES], visits[EDGES];
    uint8_t priors[EDGES];
} NodeEntry;

_Static_assert(sizeof(NodeEntry) == LARGE_ENTRY_BYTES, "a node is a large entry");

enum { VISITS_MANTISSA = 10, PRIOR_MANTISSA = 4, PRIORITY_OF_PROOF = 4 };

/* The actions of a position are on pages of these keys. */
HOT_INLINE uint64_t page_key(uint64_t key, int page) {
    return key + (uint64_t)page * UINT64_C(0xd1342543de82ef95);
}

HOT_INLINE bool node_probe(const Table *table, uint64_t key, Node *node) {
    NodeEntry entry;
    if (!table_probe_large(table, key, &entry))
        return false;
    node->value = entry.value;
    node->own = (Statistics){minifloat_unpack(entry.own_visits, VISITS_MANTISSA), entry.own_value};
    node->visits = node->own.visits;
    FOR_UNROLLED (i, EDGES) {
        node->edges[i] = (Edge){.visits = minifloat_unpack(entry.visits[i], VISITS_MANTISSA),
                                .value = entry.values[i],
                                .prior = (int)minifloat_unpack(entry.priors[i], PRIOR_MANTISSA),
                                .action = i == REST ? NO_ACTION : entry.actions[i]};
        node->visits += node->edges[i].visits;
    }
    return true;
}

HOT_INLINE void node_store(Table *table, uint64_t key, const Node *node) {
    NodeEntry entry = {.value = (uint16_t)node->value,
                       .own_value = (uint16_t)node->own.value,
                       .own_visits = (uint16_t)minifloat_pack(node->own.visits, VISITS_MANTISSA)};
    FOR_UNROLLED (i, PAGE_ACTIONS)
        entry.actions[i] = node->edges[i].action;
    FOR_UNROLLED (i, EDGES) {
        entry.values[i] = (uint16_t)node->edges[i].value;
        entry.visits[i] = (uint16_t)minifloat_pack(node->edges[i].visits, VISITS_MANTISSA);
        entry.priors[i] = (uint8_t)minifloat_pack(node->edges[i].prior, PRIOR_MANTISSA);
    }
    int priority = (int)(2 * fixed_log2(fixed_of(node->visits)) / FIXED_ONE);
    table_store_large(table, key, &entry,
                      priority + (value_is_proved(node->value) ? PRIORITY_OF_PROOF : 0));
}

#endif
