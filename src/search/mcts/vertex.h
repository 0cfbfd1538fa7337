/* A position in the tree search, and how the table holds it: one to a cache line.
 *
 * A vertex has edges for its six likeliest actions. One more edge leads to the rest: the same
 * position's next page, which is a vertex too. An edge keeps what it last heard from its child, so
 * the table may drop any vertex, and the search only has to look there again. */
#ifndef TZAAR_SEARCH_MCTS_VERTEX_H
#define TZAAR_SEARCH_MCTS_VERTEX_H

#include "search/mcts/chance.h"
#include "search/mcts/quad.h"
#include "search/table.h"

enum {
    PAGE_ACTIONS = 6,
    REST = PAGE_ACTIONS,
    OWN, /* no edge, but what was known before there were any; or the proof, once there is one */
    EDGES,
    PRIOR_STEP = OCTAVE / 8,
    VERTEX_WORDS = sizeof(Bucket) / sizeof(uint64_t),
};

typedef union {
    struct {
        uint64_t check;      /* the key xor the other words, as in a Slot */
        uint8_t priors[OWN]; /* the policy: each step is PRIOR_STEP less likely */
        uint8_t scale;       /* visits count in units of 2^scale, so their sum fits 15 bits */
        Octet chances;       /* for this vertex's mover */
        Octet visits;
        Action actions[PAGE_ACTIONS];
        uint16_t generation;
        uint16_t mark;
    };
    _Alignas(64) uint64_t words[VERTEX_WORDS];
} Vertex;

_Static_assert(sizeof(Vertex) == sizeof(Bucket), "a vertex takes a bucket");

/* What a search has found out about a position. */
typedef struct {
    int chance;
    int64_t visits;
} Tally;

HOT_INLINE bool vertex_is_proved(const Vertex *vertex) {
    return chance_is_proved(vertex->chances[OWN]);
}

HOT_INLINE int vertex_units(const Vertex *vertex) {
    return quad_sum(quad_of(vertex->visits, 0) + quad_of(vertex->visits, 1));
}

HOT_INLINE int64_t vertex_visits(const Vertex *vertex) {
    return (int64_t)vertex_units(vertex) << vertex->scale;
}

HOT_INLINE Tally edge_tally(const Vertex *vertex, int edge) {
    return (Tally){vertex->chances[edge], (int64_t)vertex->visits[edge] << vertex->scale};
}

HOT_INLINE _Atomic uint64_t *bucket_word(Bucket *bucket, int word) {
    return word % 2 ? &bucket->slots[word / 2].entry : &bucket->slots[word / 2].check;
}

/* A key has two buckets, side by side. */
HOT_INLINE Bucket *vertex_bucket(const Table *table, uint64_t key, int way) {
    return &table->buckets[table_index(table, key) ^ (uint64_t)way];
}

HOT_INLINE void vertex_prefetch(const Table *table, uint64_t key) {
    FOR_UNROLLED (way, 2)
        __builtin_prefetch(vertex_bucket(table, key, way));
}

/* Returns the key that the bucket holds. */
HOT_INLINE uint64_t vertex_read(Bucket *bucket, Vertex *vertex) {
    typedef uint64_t Pair __attribute__((vector_size(16), may_alias));
    uint64_t key = 0;
    FOR_UNROLLED (pair, VERTEX_WORDS / 2) {
        uint64_t low = atomic_load_explicit(bucket_word(bucket, 2 * pair), memory_order_relaxed);
        uint64_t high =
            atomic_load_explicit(bucket_word(bucket, 2 * pair + 1), memory_order_relaxed);
        /* Written whole, as a vector load would stall on two words stored just before it. */
        ((Pair *)vertex->words)[pair] = (Pair){low, high};
        key ^= low ^ high;
    }
    return key;
}

/* Returns the bucket that holds the key, or null. */
HOT_INLINE Bucket *vertex_recall(const Table *table, uint64_t key, Vertex *vertex) {
    FOR_UNROLLED (way, 2) {
        Bucket *bucket = vertex_bucket(table, key, way);
        if (vertex_read(bucket, vertex) == key && vertex->generation >= table->oldest_generation)
            return bucket;
    }
    return NULL;
}

/* The more visits it took, the longer the table keeps it. */
HOT_INLINE int vertex_worth(const Table *table, Bucket *bucket) {
    Vertex vertex;
    vertex_read(bucket, &vertex);
    int age = (int)table->generation - vertex.generation;
    int worth = log2_fine(vertex_units(&vertex)) + (vertex.scale - 2 * age) * OCTAVE;
    return vertex.mark >= VERTEX_MARK && vertex.generation >= table->oldest_generation ? worth
                                                                                       : INT32_MIN;
}

/* The bucket for a key that the table lacks. */
HOT_INLINE Bucket *vertex_vacancy(const Table *table, uint64_t key) {
    int first = vertex_worth(table, vertex_bucket(table, key, 0));
    int second = vertex_worth(table, vertex_bucket(table, key, 1));
    return vertex_bucket(table, key, second < first);
}

HOT_INLINE void vertex_write(const Table *table, Bucket *bucket, uint64_t key, Vertex *vertex) {
    vertex->generation = (uint16_t)table->generation;
    vertex->mark = vertex_is_proved(vertex) ? PROVED_VERTEX_MARK : VERTEX_MARK;
    FOR_UNROLLED (i, VERTEX_WORDS - 1) {
        key ^= vertex->words[i + 1];
        atomic_store_explicit(bucket_word(bucket, i + 1), vertex->words[i + 1],
                              memory_order_relaxed);
    }
    atomic_store_explicit(bucket_word(bucket, 0), key, memory_order_relaxed);
}

#endif
