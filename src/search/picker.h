/* The move picker: it hands out a position's actions, ordered by policy and history. Most nodes
 * need only one or two, so nothing is generated until the table's action has failed, and nothing is
 * ever sorted. */
#ifndef TZAAR_SEARCH_PICKER_H
#define TZAAR_SEARCH_PICKER_H

#include "eval/evaluator.h"
#include "search/worker.h"

enum { HISTORY_MOST = 1024, PICKED = INT32_MIN, PART_KEYS = PART_BYTES / 4 };

/* Whole vectors, with one to spare after the last action. */
enum { PICKER_ROOM = (MAX_ACTIONS / 16 + 2) * 16 };

typedef int32_t Keys __attribute__((vector_size(PART_BYTES), may_alias));

typedef struct {
    /* Logit, then the action's index here, so that no two are equal. */
    _Alignas(64) int32_t keys[PICKER_ROOM];
    Action actions[PICKER_ROOM];
    int count; /* -1 until they are generated */
    int best_logit;
    int gap;      /* how far the last action's logit is below the best */
    Action first; /* the table's action, or the countermove */
    bool first_given;
} Picker;

HOT_INLINE void picker_init(Picker *picker, Action first) {
    picker->count = -1;
    picker->gap = 0;
    picker->first = first;
    picker->first_given = first == NO_ACTION;
}

HOT_INLINE int32_t highest_key(const Picker *picker) {
    int32_t best = PICKED;
    int padded = (picker->count + PART_KEYS - 1) & -PART_KEYS;
    for (int i = 0; i < padded; i++)
        best = int_max(best, picker->keys[i]);
    return best;
}

/* `history` is indexed by action, and counts `weight` / 256 of its value. */
HOT_LEAF void picker_fill(Picker *picker, Evaluator *evaluator, const int16_t *history,
                          int weight) {
    int count = picker->count = evaluator_actions(evaluator, picker->actions, picker->keys);
    memset(picker->keys + count, 0, sizeof(Keys));
    memset(picker->actions + count, 0, PART_KEYS * sizeof(Action));
    Keys indices;
    FOR_UNROLLED (lane, PART_KEYS)
        indices[lane] = lane;
    for (int base = 0; base < count; base += PART_KEYS, indices += PART_KEYS) {
        Keys histories;
        FOR_UNROLLED (lane, PART_KEYS)
            histories[lane] = history[picker->actions[base + lane]];
        Keys *keys = (Keys *)(picker->keys + base);
        Keys logits = *keys + (histories * weight >> 8);
        Keys listed = indices < count;
        *keys = ((logits * 256 + indices) & listed) | (PICKED & ~listed);
    }
    picker->best_logit = highest_key(picker) >> 8;
}

/* The best action left, or NO_ACTION. */
HOT_LEAF Action picker_take(Picker *picker) {
    for (;;) {
        int32_t best = highest_key(picker);
        if (best == PICKED)
            return NO_ACTION;
        picker->keys[best & 255] = PICKED;
        picker->gap = picker->best_logit - (best >> 8);
        if (picker->actions[best & 255] != picker->first)
            return picker->actions[best & 255];
    }
}

#endif
