/* Hands out a position's actions, the most promising first. Most nodes need only one or two, so
 * nothing is generated until the table's action has failed, and nothing is ever sorted. */
#ifndef TZAAR_SEARCH_PICKER_H
#define TZAAR_SEARCH_PICKER_H

#include "eval/evaluator.h"
#include "search/worker.h"

enum { MERIT_MOST = 1024, PICKED = INT32_MIN, PART_KEYS = PART_BYTES / 4 };

/* Whole vectors, with one to spare after the last action. */
enum { PICKER_ROOM = (MAX_ACTIONS / 16 + 2) * 16 };

typedef int32_t Keys __attribute__((vector_size(PART_BYTES), may_alias));

typedef struct {
    /* Promise, then the action's index here, so that no two are equal. */
    _Alignas(64) int32_t keys[PICKER_ROOM];
    Action actions[PICKER_ROOM];
    int count; /* -1 until they are generated */
    int best_promise;
    int gap; /* how far the last action's promise is below the best */
    Action hint;
    bool hint_given;
} Picker;

HOT_INLINE void picker_init(Picker *picker, Action hint) {
    picker->count = -1;
    picker->gap = 0;
    picker->hint = hint;
    picker->hint_given = hint == NO_ACTION;
}

HOT_INLINE int32_t highest_key(const Picker *picker) {
    int32_t best = PICKED;
    int padded = (picker->count + PART_KEYS - 1) & -PART_KEYS;
    for (int i = 0; i < padded; i++)
        best = int_max(best, picker->keys[i]);
    return best;
}

/* `merit` is indexed by action, and counts `weight` / 256 of its value. */
static inline void picker_fill(Picker *picker, Judge *judge, const int16_t *merit, int weight) {
    int count = picker->count = judge_actions(judge, picker->actions, picker->keys);
    memset(picker->keys + count, 0, sizeof(Keys));
    memset(picker->actions + count, 0, PART_KEYS * sizeof(Action));
    Keys indices;
    FOR_UNROLLED (lane, PART_KEYS)
        indices[lane] = lane;
    for (int first = 0; first < count; first += PART_KEYS, indices += PART_KEYS) {
        Keys merits;
        FOR_UNROLLED (lane, PART_KEYS)
            merits[lane] = merit[picker->actions[first + lane]];
        Keys *keys = (Keys *)(picker->keys + first);
        Keys promises = *keys + (merits * weight >> 8);
        Keys listed = indices < count;
        *keys = ((promises * 256 + indices) & listed) | (PICKED & ~listed);
    }
    picker->best_promise = highest_key(picker) >> 8;
}

/* The best action left, or NO_ACTION. */
HOT_INLINE Action picker_take(Picker *picker) {
    for (;;) {
        int32_t best = highest_key(picker);
        if (best == PICKED)
            return NO_ACTION;
        picker->keys[best & 255] = PICKED;
        picker->gap = picker->best_promise - (best >> 8);
        if (picker->actions[best & 255] != picker->hint)
            return picker->actions[best & 255];
    }
}

#endif
