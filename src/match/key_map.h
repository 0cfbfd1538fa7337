/* A hash table from well-mixed 64-bit keys to values other than 0. Start with `KeyMap map = {0};`.
 */
#ifndef TZAAR_MATCH_KEY_MAP_H
#define TZAAR_MATCH_KEY_MAP_H

#include "base/error.h"
#include "base/random.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key, value;
} KeyEntry;

typedef struct {
    KeyEntry *entries;
    size_t count, size; /* the size is a power of two */
} KeyMap;

static inline uint64_t key_combine(uint64_t key, uint64_t more) {
    return random_mix(random_mix(key) + more);
}

/* 0 if it lacks the key. */
uint64_t key_map_get(const KeyMap *map, uint64_t key);
bool key_map_put(KeyMap *map, uint64_t key, uint64_t value, Error *error);
void key_map_destroy(KeyMap *map);

#endif
