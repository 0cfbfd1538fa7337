/* Hands out a position's actions, the most promising first. Most nodes need only one or two, so
 * nothing is generated until the table's action has failed, and nothing is ever sorted. */
#ifndef TZAAR_SEARCH_PICKER_H
#define TZAAR_SEARCH_PICKER_H

#include "search/judge.h"
#include "search/worker.h"

enum { MERIT_MOST = 1024, PICKED = INT32_MIN, PART_INTS = PART_BYTES / 4 };

typedef struct {
    /* Promise, then the action's index here, so that no two are equal. */
    _Alignas(64) int32_t keys[MAX_ACTIONS + PART_INTS];
    Action actions[MAX_ACTIONS];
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

/* `merit` is indexed by action, and counts `weight` / 256 of its value. */
static inline void picker_fill(Picker *picker, Judge *judge, const int16_t *merit, int weight,
                               Action reply, int reply_bonus) {
    int promises[MAX_ACTIONS];
    int count = judge_actions(judge, picker->actions, promises);
    int best = -2 * PROMISE_MOST;
    for (int i = 0; i < count; i++) {
        Action action = picker->actions[i];
        int promise =
            promises[i] + (merit[action] * weight >> 8) + (action == reply ? reply_bonus : 0);
        best = int_max(best, promise);
        picker->keys[i] = action == picker->hint ? PICKED : promise * 256 + i;
    }
    for (int i = 0; i < PART_INTS; i++)
        picker->keys[count + i] = PICKED;
    picker->count = count;
    picker->best_promise = best;
}

/* The best action left, or NO_ACTION. */
HOT_INLINE Action picker_take(Picker *picker) {
    int32_t best = PICKED;
    int padded = (picker->count + PART_INTS - 1) & -PART_INTS;
    for (int i = 0; i < padded; i++)
        best = int_max(best, picker->keys[i]);
    if (best == PICKED)
        return NO_ACTION;
    picker->keys[best & 255] = PICKED;
    picker->gap = picker->best_promise - (best >> 8);
    return picker->actions[best & 255];
}

#endif
