/* Games of any matches together. Two games are a pair if they have the same start and engines, and
 * a game is a duplicate if it also has the same turns and times. Start with `RatingPool pool =
 * {0};`. */
#ifndef TZAAR_MATCH_RECORDS_POOL_H
#define TZAAR_MATCH_RECORDS_POOL_H

#include "match/key_set.h"
#include "match/statistics/standings.h"

typedef struct {
    KeySet seen;
    Buffer commands[MAX_RATED]; /* the first that each name stood for */
} RatingPool;

/* Adds a game to the standings, unless it is a `duplicate`. `stored` are the engines' numbers in
 * its config, and `played` has their numbers in the standings. It warns of a name with two
 * commands. */
bool rating_pool_add(RatingPool *pool, Standings *standings, const char *config,
                     const int stored[COLOURS], const GameResult *played, const Game *game,
                     bool *duplicate, Error *error);
void rating_pool_destroy(RatingPool *pool);

#endif
