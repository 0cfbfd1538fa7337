#include "match/key_map.h"

#include <stdlib.h>

/* The entry that has the key, or else the free one that it would take. */
static KeyEntry *entry_of(const KeyMap *map, uint64_t key) {
    size_t index = (size_t)key & (map->size - 1);
    while (map->entries[index].value && map->entries[index].key != key)
        index = (index + 1) & (map->size - 1);
    return &map->entries[index];
}

uint64_t key_map_get(const KeyMap *map, uint64_t key) {
    return map->size ? entry_of(map, key)->value : 0;
}

static bool grow(KeyMap *map, Error *error) {
    size_t size = map->size ? 2 * map->size : 1024;
    KeyMap larger = {calloc(size, sizeof(KeyEntry)), map->count, size};
    if (!larger.entries)
        return fail(error, "out of memory");
    for (size_t index = 0; index < map->size; index++)
        if (map->entries[index].value)
            *entry_of(&larger, map->entries[index].key) = map->entries[index];
    free(map->entries);
    *map = larger;
    return true;
}

bool key_map_put(KeyMap *map, uint64_t key, uint64_t value, Error *error) {
    if (4 * map->count >= 3 * map->size && !grow(map, error))
        return false;
    KeyEntry *entry = entry_of(map, key);
    map->count += !entry->value;
    *entry = (KeyEntry){key, value};
    return true;
}

void key_map_destroy(KeyMap *map) {
    free(map->entries);
    *map = (KeyMap){0};
}
