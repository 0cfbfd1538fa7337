/* A set of well-mixed 64-bit keys. Start with `KeySet set = {0};`. */
#ifndef TZAAR_MATCH_KEY_SET_H
#define TZAAR_MATCH_KEY_SET_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;    /* 0 is free */
    size_t count, size; /* the size is a power of two */
} KeySet;

bool key_set_has(const KeySet *set, uint64_t key);

/* The key must be new to it. */
bool key_set_add(KeySet *set, uint64_t key, Error *error);
void key_set_destroy(KeySet *set);

#endif
