/* The transposition table, which all threads share without locks.
 *
 * Each search has its own type of entry and its own keys, and the table knows nothing of either. A
 * bucket is a cache line: it holds one large entry or four small ones. */
#ifndef TZAAR_SEARCH_TABLE_H
#define TZAAR_SEARCH_TABLE_H

#include "base/error.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

enum { SMALL_ENTRY_BYTES = 5, LARGE_ENTRY_BYTES = 53, MAX_PRIORITY = 127 };
enum { BUCKET_WORDS = 8, BUCKETS_PER_MEBIBYTE = 1 << 14 };

typedef struct {
    _Atomic uint64_t words[BUCKET_WORDS];
} Bucket;

typedef struct {
    Bucket *buckets;
    uint32_t mebibytes;
    _Atomic uint32_t mebibytes_in_use;
    uint64_t nodes;             /* searched since it last forgot */
    unsigned generation;        /* counts the searches */
    unsigned oldest_generation; /* anything older counts as empty */
} Table;

bool table_init(Table *table, int mebibytes, Error *error);
void table_destroy(Table *table);
void table_forget(Table *table);
void table_begin_search(Table *table);

/* The first touch of a page is slow, so a large table comes into use only as nodes fill it. One
 * thread reports those. */
void table_grow(Table *table, uint64_t new_nodes);

/* When entries compete for a place, the higher priority stays. It should be about twice the binary
 * logarithm of the nodes that the entry saves. */
bool table_probe_small(const Table *table, uint64_t key, void *entry, size_t bytes);
void table_store_small(Table *table, uint64_t key, const void *entry, size_t bytes, int priority);
bool table_probe_large(const Table *table, uint64_t key, void *entry);
void table_store_large(Table *table, uint64_t key, const void *entry, int priority);

/* Linear hashing: the key's top half picks a mebibyte, by one bit fewer if that is not yet in use.
 */
static inline size_t table_index(uint32_t mebibytes_in_use, uint64_t key) {
    uint32_t mask = UINT32_MAX >> __builtin_clz(mebibytes_in_use);
    uint32_t mebibyte = (uint32_t)(key >> 32) & mask;
    mebibyte &= mebibyte < mebibytes_in_use ? mask : mask >> 1;
    return (size_t)mebibyte * BUCKETS_PER_MEBIBYTE + (size_t)(key >> 18) % BUCKETS_PER_MEBIBYTE;
}

/* A small entry is in way 0. A large one may be there, or beside it in way 1. */
static inline Bucket *table_bucket(const Table *table, uint64_t key, size_t way) {
    uint32_t in_use = atomic_load_explicit(&table->mebibytes_in_use, memory_order_relaxed);
    return &table->buckets[table_index(in_use, key) ^ way];
}

static inline void table_prefetch_large(const Table *table, uint64_t key) {
    __builtin_prefetch(table_bucket(table, key, 0));
    __builtin_prefetch(table_bucket(table, key, 1));
}

#endif
