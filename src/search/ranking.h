/* A position's actions, in the order of the policy. Most searches need only the first few, so they
 * are never sorted: each is found as the highest key below the last. */
#ifndef TZAAR_SEARCH_RANKING_H
#define TZAAR_SEARCH_RANKING_H

#include "eval/evaluator.h"

enum {
    KEY_LIMIT = 1 << 24, /* no action's key is this far from 0 */
    PART_KEYS = PART_BYTES / sizeof(int32_t),
    RANKING_ROOM = (MAX_ACTIONS / 16 + 2) * 16, /* whole vectors, with one to spare */
};

typedef struct {
    /* A logit, and then the action's index here, so that no two are equal. */
    _Alignas(64) int32_t keys[RANKING_ROOM];
    Action actions[RANKING_ROOM];
    int count;
} Ranking;

/* Loops over whole vectors need no scalar end. */
HOT_INLINE int padded_count(const Ranking *ranking) {
    return (ranking->count + PART_KEYS - 1) & -PART_KEYS;
}

HOT_INLINE void rank_actions(Ranking *ranking, Evaluator *evaluator) {
    int count = ranking->count = evaluator_actions(evaluator, ranking->actions, ranking->keys);
    memset(ranking->keys + count, 0, PART_BYTES);
    for (int i = 0, padded = padded_count(ranking); i < padded; i++) {
        int key = ranking->keys[i] * 256 + i;
        ranking->keys[i] = i < count ? key : -KEY_LIMIT;
    }
}

/* The highest key below `limit`. Those from the limit up wrap round to be the least. */
HOT_INLINE int next_key(const Ranking *ranking, int limit) {
    uint32_t best = 0;
    for (int i = 0, padded = padded_count(ranking); i < padded; i++) {
        uint32_t key = (uint32_t)ranking->keys[i] - (uint32_t)limit;
        best = key > best ? key : best;
    }
    return (int)(best + (uint32_t)limit);
}

#endif
