/* Games of any matches together. Two games are a pair if they have the same start and engines, and
 * a game is a duplicate if it also has the same turns and times. Start with `RatingPool pool =
 * {0};`. */
#ifndef TZAAR_MATCH_RECORDS_POOL_H
#define TZAAR_MATCH_RECORDS_POOL_H

#include "match/statistics/standings.h"

typedef struct {
    bool by_name;   /* a name stands for one engine, whatever its command */
    KeyMap engines; /* each one's number in the standings, plus 1 */
    KeyMap games;
} RatingPool;

/* Adds a game to the standings, unless it is a `duplicate`. `match` is what its config says. The
 * engines' numbers in `played` change from those of the config to those of the standings. */
bool rating_pool_add(RatingPool *pool, Standings *standings, const char *config,
                     const Settings *match, GameResult *played, const Game *game, bool *duplicate,
                     Error *error);
void rating_pool_destroy(RatingPool *pool);

#endif
