/* The move picker: it hands out a position's actions, ordered by policy and history. Most nodes
 * need only one or two, so nothing is generated until the table's action has failed. */
#ifndef TZAAR_SEARCH_PICKER_H
#define TZAAR_SEARCH_PICKER_H

#include "search/ranking.h"
#include "search/worker.h"

enum { HISTORY_MOST = 1024 };

typedef struct {
    Ranking ranking; /* its count is -1 until the actions are generated */
    int left;
    int next_key;
    int best_logit;
    int gap;      /* how far the last action's logit is below the best */
    Action first; /* the table's action, or the countermove */
    bool first_given;
} Picker;

HOT_INLINE void picker_init(Picker *picker, Action first) {
    picker->ranking.count = -1;
    picker->gap = 0;
    picker->first = first;
    picker->first_given = first == NO_ACTION;
}

/* `history` is indexed by action, and counts `weight` / 256 of its value. */
HOT_LEAF void picker_fill(Picker *picker, Evaluator *evaluator, const int16_t *history,
                          int weight) {
    Ranking *ranking = &picker->ranking;
    rank_actions(ranking, evaluator);
    for (int i = 0; i < ranking->count; i++)
        ranking->keys[i] += (history[ranking->actions[i]] * weight >> 8) * 256;
    picker->left = ranking->count;
    picker->next_key = next_key(ranking, KEY_LIMIT);
    picker->best_logit = picker->next_key >> 8;
}

/* The best action left, or NO_ACTION. */
HOT_LEAF Action picker_take(Picker *picker) {
    while (picker->left-- > 0) {
        int key = picker->next_key;
        picker->next_key = next_key(&picker->ranking, key);
        picker->gap = picker->best_logit - (key >> 8);
        if (picker->ranking.actions[key & 255] != picker->first)
            return picker->ranking.actions[key & 255];
    }
    return NO_ACTION;
}

#endif
