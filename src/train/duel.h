/* Pairs of games between two settings of the searcher, within this process. */
#ifndef TZAAR_TRAIN_DUEL_H
#define TZAAR_TRAIN_DUEL_H

#include "rules/game.h"
#include "rules/start.h"
#include "search/searcher.h"

/* Half random and half balanced, for measurements that should hold from both. */
#define START_MIXED STARTS

typedef struct {
    Searcher *searcher;
    SearchRequest request;
    Start start;           /* the first duellist's is that of the games */
    bool places_at_random; /* if either does, that start is the tournament one */
    bool forgets;          /* its table at each turn, as the engine does when its work is counted */
    Micros clock;          /* for a game, with a hundredth added each turn; or 0 */
    Micros thought;        /* in all games so far */
    uint64_t nodes;
    uint64_t turns;
} Duellist;

typedef struct {
    Position position;
    int score;
    double winrate;
} LoggedTurn;

/* The turns that were thought about. */
typedef struct {
    LoggedTurn turns[MAX_TURNS];
    LoggedTurn *end;
} GameLog;

/* position_start, which also takes START_MIXED. */
void duel_start(Position *position, Start start, uint64_t seed);

/* Returns the winner. `log` may be null. */
Colour duel_game(Duellist *by_colour[COLOURS], const Position *start, uint64_t seed, GameLog *log);

/* Plays one start with both colours, and returns the first duellist's wins. Unless `stacks`
 * is 0, the start is an even position with about that many left: such games are shorter, and skill
 * decides more of them. */
int duel_pair(Duellist duellists[2], int stacks, uint64_t seed);

#endif
