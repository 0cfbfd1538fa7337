/* Pairs of games between two settings of the searcher, within this process. */
#ifndef TZAAR_TRAIN_DUEL_H
#define TZAAR_TRAIN_DUEL_H

#include "search/searcher.h"

typedef struct {
    Searcher *searcher;
    SearchRequest request;
    bool places_at_random; /* if either does, games have the tournament start */
    Micros clock;          /* for a game, with a hundredth added each turn; or 0 */
    Micros thought;        /* in all games so far */
    uint64_t nodes;
    uint64_t turns;
} Duellist;

/* Plays a random start with both colours, and returns the first duellist's wins. Unless `stacks`
 * is 0, the start is an even position with about that many left: such games are shorter, and skill
 * decides more of them. */
int duel_pair(Duellist duellists[2], int stacks, uint64_t seed);

#endif
