#include "search/table.h"

#include "base/memory.h"

#include <limits.h>

_Static_assert(sizeof(Entry) == sizeof(uint64_t), "an entry is read and written as one word");
_Static_assert(sizeof(Bucket) * BUCKETS_PER_MEBIBYTE == MEBIBYTE, "a bucket is a cache line");

bool table_init(Table *table, int mebibytes, Error *error) {
    *table = (Table){.buckets = memory_reserve((size_t)mebibytes, error),
                     .mebibytes = (size_t)mebibytes,
                     .generation = 1,
                     .oldest_generation = 1};
    return table->buckets != NULL;
}

void table_destroy(Table *table) {
    memory_release(table->buckets, table->mebibytes * MEBIBYTE);
}

void table_forget(Table *table) {
    /* Half of the generations are left for the game to come. */
    if (table->generation >= GENERATIONS / 2) {
        memory_wipe(table->buckets, table->mebibytes * MEBIBYTE);
        table->generation = 0;
    }
    table->oldest_generation = ++table->generation;
}

void table_begin_search(Table *table) {
    if (table->generation - table->oldest_generation < GENERATIONS / 2 - 1)
        table->generation++;
}

/* Proofs are kept longest, as the turns to come rely on them. */
static int worth(const Table *table, Entry entry) {
    if (entry.generation < table->oldest_generation)
        return INT_MIN;
    int age = (int)(table->generation - entry.generation);
    return (int)entry.depth + (entry_proves(entry) ? 16 : 0) - 4 * age;
}

/* Returns false for a proof of this search, which the turns to come rely on. */
static bool evict_vertex(const Table *table, Bucket *bucket) {
    uint64_t last =
        atomic_load_explicit(&bucket->slots[BUCKET_SLOTS - 1].entry, memory_order_relaxed);
    if (last >> 48 < VERTEX_MARK)
        return true;
    if (last >> 48 == PROVED_VERTEX_MARK && (uint16_t)(last >> 32) == table->generation)
        return false;
    for (int i = 0; i < BUCKET_SLOTS; i++)
        atomic_store_explicit(&bucket->slots[i].entry, 0, memory_order_relaxed);
    return true;
}

void table_store(Table *table, uint64_t key, Entry entry) {
    Bucket *bucket = table_bucket(table, key);
    if (!evict_vertex(table, bucket))
        return;
    Slot *victim = bucket->slots;
    int least = INT_MAX;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        Entry old;
        bool same = slot_read(&bucket->slots[i], &old) == key;
        int value = worth(table, old);
        if (same && value != INT_MIN) {
            if (!entry_proves(entry) && (entry_proves(old) || old.depth > entry.depth + 3))
                return;
            if (entry.action == NO_ACTION)
                entry.action = old.action;
            victim = &bucket->slots[i];
            break;
        }
        if (value < least) {
            least = value;
            victim = &bucket->slots[i];
        }
    }
    entry.generation = table->generation % GENERATIONS;
    uint64_t bits = 0;
    memcpy(&bits, &entry, sizeof bits);
    atomic_store_explicit(&victim->entry, bits, memory_order_relaxed);
    atomic_store_explicit(&victim->check, bits ^ key, memory_order_relaxed);
}
