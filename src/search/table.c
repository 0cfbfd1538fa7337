/* An entry lies in a slot of two or eight words. The first is the key xor all the others, so a slot
 * that two threads wrote at once matches no key. Then come the entry's bytes, and then a stamp. */
#include "search/table.h"

#include "base/integer.h"
#include "base/lanes.h"
#include "base/memory.h"

#include <limits.h>

enum { SMALL_WORDS = 2, LARGE_WORDS = BUCKET_WORDS };
enum { FIRST_MEBIBYTES = 32, NODES_PER_MEBIBYTE = BUCKETS_PER_MEBIBYTE / 2 };
enum { GENERATIONS = 1 << 16, PRIORITY_PER_GENERATION = 4, VACANT = INT_MIN };

_Static_assert(sizeof(Bucket) * BUCKETS_PER_MEBIBYTE == MEBIBYTE, "a bucket is a cache line");

typedef _Atomic uint64_t Word;

/* The top 24 bits of a slot's last word. */
typedef struct {
    unsigned generation;
    int priority;
    bool large;
} Stamp;

HOT_INLINE uint64_t load(const Word *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

HOT_INLINE void store(Word *word, uint64_t bits) {
    atomic_store_explicit(word, bits, memory_order_relaxed);
}

HOT_INLINE Stamp stamp_of(uint64_t word) {
    return (Stamp){(unsigned)(word >> 48), (int)(word >> 41) & MAX_PRIORITY, word >> 40 & 1};
}

HOT_INLINE Stamp bucket_stamp(const Bucket *bucket) {
    return stamp_of(load(&bucket->words[BUCKET_WORDS - 1]));
}

/* Copies a slot, and returns its key. */
HOT_INLINE uint64_t read_slot(const Word *slot, int words, uint64_t *copy) {
    uint64_t key = 0;
    FOR_UNROLLED (i, words)
        key ^= copy[i] = load(&slot[i]);
    return key;
}

HOT_INLINE void write_slot(const Table *table, Word *slot, int words, uint64_t key,
                           const void *entry, size_t bytes, int priority) {
    uint64_t copy[LARGE_WORDS] = {0};
    memcpy(copy, entry, bytes);
    copy[words - 2] |= (uint64_t)table->generation << 48 | (uint64_t)priority << 41 |
                       (uint64_t)(words == LARGE_WORDS) << 40;
    FOR_UNROLLED (i, words - 1) {
        key ^= copy[i];
        store(&slot[i + 1], copy[i]);
    }
    store(slot, key);
}

HOT_INLINE int aged_priority(const Table *table, Stamp stamp, int words) {
    if (stamp.generation < table->oldest_generation || stamp.large != (words == LARGE_WORDS))
        return VACANT;
    return stamp.priority - PRIORITY_PER_GENERATION * (int)(table->generation - stamp.generation);
}

/* A key's slots: the quarters of one bucket for a small entry, and two buckets for a large one. */
HOT_INLINE int ways_of(int words) {
    return words == LARGE_WORDS ? 2 : BUCKET_WORDS / SMALL_WORDS;
}

HOT_INLINE Word *slot_of(const Table *table, uint64_t key, int words, int way) {
    return words == LARGE_WORDS ? table_bucket(table, key, (size_t)way)->words
                                : table_bucket(table, key, 0)->words + way * SMALL_WORDS;
}

HOT_INLINE bool probe(const Table *table, uint64_t key, int words, void *entry, size_t bytes) {
    FOR_UNROLLED (way, ways_of(words)) {
        uint64_t copy[LARGE_WORDS];
        if (read_slot(slot_of(table, key, words, way), words, copy) == key &&
            aged_priority(table, stamp_of(copy[words - 1]), words) != VACANT) {
            memcpy(entry, copy + 1, bytes);
            return true;
        }
    }
    return false;
}

/* The slot that has the key, or else the one of least priority. */
HOT_INLINE Word *slot_to_replace(const Table *table, uint64_t key, int words) {
    Word *victim = slot_of(table, key, words, 0);
    int least = INT_MAX;
    FOR_UNROLLED (way, ways_of(words)) {
        Word *slot = slot_of(table, key, words, way);
        uint64_t copy[LARGE_WORDS];
        bool same = read_slot(slot, words, copy) == key;
        int priority = aged_priority(table, stamp_of(copy[words - 1]), words);
        if (same && priority != VACANT)
            return slot;
        victim = priority < least ? slot : victim;
        least = int_min(priority, least);
    }
    return victim;
}

bool table_probe_small(const Table *table, uint64_t key, void *entry, size_t bytes) {
    return probe(table, key, SMALL_WORDS, entry, bytes);
}

bool table_probe_large(const Table *table, uint64_t key, void *entry) {
    return probe(table, key, LARGE_WORDS, entry, LARGE_ENTRY_BYTES);
}

void table_store_small(Table *table, uint64_t key, const void *entry, size_t bytes, int priority) {
    Bucket *bucket = table_bucket(table, key, 0);
    Stamp stamp = bucket_stamp(bucket);
    if (stamp.large && stamp.generation == table->generation && stamp.priority > priority)
        return;
    for (int i = 0; stamp.large && i < BUCKET_WORDS; i++)
        store(&bucket->words[i], 0);
    write_slot(table, slot_to_replace(table, key, SMALL_WORDS), SMALL_WORDS, key, entry, bytes,
               priority);
}

void table_store_large(Table *table, uint64_t key, const void *entry, int priority) {
    write_slot(table, slot_to_replace(table, key, LARGE_WORDS), LARGE_WORDS, key, entry,
               LARGE_ENTRY_BYTES, priority);
}

/* Takes one more mebibyte into use. Its keys were all in one other, and their entries move. */
static void split(Table *table, uint32_t in_use) {
    size_t first = (size_t)in_use * BUCKETS_PER_MEBIBYTE;
    Bucket *from = table_bucket(table, (uint64_t)in_use << 32, 0);
    for (Bucket *to = table->buckets + first; to < table->buckets + first + BUCKETS_PER_MEBIBYTE;
         to++, from++) {
        int words = bucket_stamp(from).large ? LARGE_WORDS : SMALL_WORDS;
        for (int slot = 0; slot < BUCKET_WORDS; slot += words) {
            uint64_t copy[LARGE_WORDS];
            bool moves =
                table_index(in_use + 1, read_slot(from->words + slot, words, copy)) >= first;
            for (int i = 0; i < words; i++) {
                store(&to->words[slot + i], moves ? copy[i] : 0);
                if (moves)
                    store(&from->words[slot + i], 0);
            }
        }
    }
    table->mebibytes_in_use = in_use + 1;
}

void table_grow(Table *table, uint64_t new_nodes) {
    uint32_t in_use = atomic_load_explicit(&table->mebibytes_in_use, memory_order_relaxed);
    table->nodes += new_nodes;
    if (in_use < table->mebibytes && table->nodes / NODES_PER_MEBIBYTE >= in_use)
        split(table, in_use);
}

void table_forget(Table *table) {
    table->mebibytes_in_use = (uint32_t)int_min((int)table->mebibytes, FIRST_MEBIBYTES);
    table->nodes = 0;
    /* Half of the generations are left for the game to come. */
    if (table->generation >= GENERATIONS / 2) {
        memory_wipe(table->buckets, table->mebibytes_in_use * MEBIBYTE);
        table->generation = 0;
    }
    table->oldest_generation = ++table->generation;
}

void table_begin_search(Table *table) {
    if (table->generation - table->oldest_generation < GENERATIONS / 2 - 1)
        table->generation++;
}

bool table_init(Table *table, int mebibytes, Error *error) {
    *table = (Table){.buckets = memory_reserve((size_t)mebibytes, error),
                     .mebibytes = (uint32_t)mebibytes,
                     .generation = GENERATIONS}; /* so that it is wiped */
    if (table->buckets)
        table_forget(table);
    return table->buckets != NULL;
}

void table_destroy(Table *table) {
    memory_release(table->buckets, table->mebibytes * MEBIBYTE);
}
