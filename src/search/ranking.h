/* A position's actions, in the order of the policy. Most searches need only the first few, so they
 * are never sorted: each is found as the highest key below the last. */
#ifndef TZAAR_SEARCH_RANKING_H
#define TZAAR_SEARCH_RANKING_H

#include "eval/evaluator.h"
#include "search/fixed.h"

enum {
    INDEX_BITS = 8,
    KEY_LIMIT = 1 << 24, /* no action's key is this far from 0 */
    PART_KEYS = PART_BYTES / sizeof(int32_t),
    RANKING_ROOM = (MAX_ACTIONS / 16 + 2) * 16, /* whole vectors, with one to spare */
};

typedef struct {
    /* A logit, and then the action's index here, so that no two are equal. */
    _Alignas(64) int32_t keys[RANKING_ROOM];
    Action actions[RANKING_ROOM];
    int count;
    int given;
    int last_key;
} Ranking;

/* Loops over whole vectors need no scalar end. */
HOT_INLINE int padded_count(const Ranking *ranking) {
    return (ranking->count + PART_KEYS - 1) & -PART_KEYS;
}

HOT_INLINE void ranking_init(Ranking *ranking, Evaluator *evaluator) {
    int count = ranking->count = evaluator_actions(evaluator, ranking->actions, ranking->keys);
    memset(ranking->keys + count, 0, PART_BYTES);
    for (int i = 0, padded = padded_count(ranking); i < padded; i++) {
        int key = ranking->keys[i] * (1 << INDEX_BITS) + i;
        ranking->keys[i] = i < count ? key : -KEY_LIMIT;
    }
    ranking->given = 0;
    ranking->last_key = KEY_LIMIT;
}

/* The likeliest action that it has not given yet, or NO_ACTION. */
HOT_INLINE Action ranking_next(Ranking *ranking) {
    if (ranking->given == ranking->count)
        return NO_ACTION;
    uint32_t last = (uint32_t)ranking->last_key;
    uint32_t best = 0;
    for (int i = 0, padded = padded_count(ranking); i < padded; i++) {
        uint32_t key = (uint32_t)ranking->keys[i] - last; /* those given wrap round to the least */
        best = key > best ? key : best;
    }
    ranking->given++;
    ranking->last_key = (int)(best + last);
    return ranking->actions[(best + last) % (1 << INDEX_BITS)];
}

/* Of the action last given. */
HOT_INLINE int ranking_logit(const Ranking *ranking) {
    return ranking->last_key >> INDEX_BITS;
}

/* A softmax's term, exp((logit - top) / temperature), times 2^22. */
HOT_INLINE int softmax_term(int logit, int top, Fixed temperature) {
    int slope = int_min((int)(FIXED(1.4427 * (double)OCTAVE) / temperature), 1 << 16);
    int gap = int_min(int_max(top - logit, 0), 1 << 14);
    return exp2_fine(int_max(22 * OCTAVE - (gap * slope >> LOGIT_BITS), 0));
}

/* The sum of the terms of the actions not yet given. */
HOT_INLINE int ranking_softmax_rest(const Ranking *ranking, int top, Fixed temperature) {
    int sum = 0;
    for (int i = 0, padded = padded_count(ranking); i < padded; i++) {
        int key = ranking->keys[i];
        int left = -((key < ranking->last_key) & (key > -KEY_LIMIT));
        sum += softmax_term(key >> INDEX_BITS, top, temperature) & left;
    }
    return sum;
}

#endif
