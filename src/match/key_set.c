#include "match/key_set.h"

#include <stdlib.h>

/* The slot that has the key, or else the free one that it would take. */
static uint64_t *slot_of(const KeySet *set, uint64_t key) {
    size_t index = (size_t)(key >> 1) & (set->size - 1);
    while (set->slots[index] && set->slots[index] != (key | 1))
        index = (index + 1) & (set->size - 1);
    return &set->slots[index];
}

bool key_set_has(const KeySet *set, uint64_t key) {
    return set->size && *slot_of(set, key);
}

bool key_set_add(KeySet *set, uint64_t key, Error *error) {
    if (2 * set->count >= set->size) {
        size_t size = set->size ? 2 * set->size : 1024;
        KeySet larger = {calloc(size, sizeof key), set->count, size};
        if (!larger.slots)
            return fail(error, "out of memory");
        for (size_t index = 0; index < set->size; index++)
            if (set->slots[index])
                *slot_of(&larger, set->slots[index]) = set->slots[index];
        free(set->slots);
        *set = larger;
    }
    *slot_of(set, key) = key | 1;
    set->count++;
    return true;
}

void key_set_destroy(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}
