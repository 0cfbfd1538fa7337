/* The transposition table, shared by all threads without locks. */
#ifndef TZAAR_SEARCH_TABLE_H
#define TZAAR_SEARCH_TABLE_H

#include "base/error.h"
#include "eval/score.h"
#include "rules/action.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };
enum { GENERATIONS = 1 << 11, BUCKET_SLOTS = 4, BUCKETS_PER_MEBIBYTE = 1 << 14 };

/* A proved score counts its distance from this position, not from the root. */
typedef struct {
    int16_t score;
    int16_t static_eval; /* the static evaluation */
    unsigned action : 12;
    unsigned depth : 7;
    unsigned bound : 2;
    unsigned generation : 11; /* the search that wrote it; 0 in a slot never written */
} Entry;

/* `check` is the key xor the entry, so a slot that two threads wrote at once matches no key. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t entry;
} Slot;

typedef struct {
    Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t mebibytes;
    unsigned generation;
    unsigned oldest_generation; /* anything older counts as empty */
} Table;

bool table_init(Table *table, int mebibytes, Error *error);
void table_destroy(Table *table);
void table_forget(Table *table);
void table_begin_search(Table *table);

static inline uint64_t table_index(const Table *table, uint64_t key) {
    /* The key's top half scales to a mebibyte of any table, and its next bits pick the bucket. */
    uint64_t mebibyte = (key >> 32) * table->mebibytes >> 32;
    return mebibyte * BUCKETS_PER_MEBIBYTE + (key >> 18) % BUCKETS_PER_MEBIBYTE;
}

static inline Bucket *table_bucket(const Table *table, uint64_t key) {
    return &table->buckets[table_index(table, key)];
}

/* A vertex (mcts/vertex.h) takes a whole bucket. Its last 32 bits are its generation and a mark,
 * which no entry ends in. */
enum { VERTEX_MARK = 0xfffe, PROVED_VERTEX_MARK };

static inline bool entry_proves(Entry entry) {
    return (entry.bound & BOUND_LOWER && score_is_win(entry.score)) ||
           (entry.bound & BOUND_UPPER && score_is_loss(entry.score));
}

/* Returns the key that the slot holds. */
static inline uint64_t slot_read(Slot *slot, Entry *entry) {
    uint64_t bits = atomic_load_explicit(&slot->entry, memory_order_relaxed);
    memcpy(entry, &bits, sizeof bits);
    return bits ^ atomic_load_explicit(&slot->check, memory_order_relaxed);
}

static inline bool table_probe(const Table *table, uint64_t key, Entry *entry) {
    Bucket *bucket = table_bucket(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++)
        if (slot_read(&bucket->slots[i], entry) == key)
            return entry->generation >= table->oldest_generation;
    return false;
}

void table_store(Table *table, uint64_t key, Entry entry);

#endif
