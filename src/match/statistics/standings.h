/* The sum of the games so far. It does not depend on their order, so that shards and resumed
 * matches add up to what one run gives. */
#ifndef TZAAR_MATCH_STATISTICS_STANDINGS_H
#define TZAAR_MATCH_STATISTICS_STANDINGS_H

#include "match/games/result.h"
#include "rating/ratings.h"
#include "rules/game.h"

typedef struct {
    char name[NAME_SIZE];
    uint64_t losses[REASONS];
    TimeUsed used;
    bool meets[MAX_RATED]; /* it has played that engine, or is to */
} EngineStats;

typedef struct {
    bool pooled; /* it is of any matches, and has no seed */
    uint64_t seed;
    bool has_sprt; /* of the first two engines */
    Sprt sprt;
    int anchor; /* or NO_ANCHOR */
    double anchor_rating;

    int games, white_wins, adjudicated;
    int last_round;
    int engine_count;
    EngineStats *engines;
    CrossTable *table;
    struct Repetition *repetitions;
    int repeats; /* games that were the same as an earlier one; a long match may hide a few more */
} Standings;

/* Destroy it also after a failure. */
bool standings_init(Standings *standings, Error *error);
void standings_destroy(Standings *standings);

/* Takes a match's seed, test, engines and pairings. */
void standings_expect(Standings *standings, const Settings *settings);

/* Both give -1 if there is no engine of that name, but the second adds it while there is room. */
int standings_find(const Standings *standings, const char *name);
int standings_engine(Standings *standings, const char *name);

/* `other_winner` is that of the pair's other game, or COLOURS if that is still to come. */
void standings_add(Standings *standings, const GameResult *played, const Game *game,
                   Colour other_winner);

uint64_t standings_wins(const Standings *standings, int winner, int loser);
const Sample *standings_pairs(const Standings *standings, int engine, int other);
SprtState standings_sprt(const Standings *standings);

/* Steps through the pairings, from two zeros. False after the last. */
bool standings_next_pairing(const Standings *standings, int *first, int *second);

/* One engine against all of its opponents. */
typedef struct {
    int engine;
    uint64_t wins, losses;
    Sample pairs;
    Rating rating;
} Rank;

/* Fills in one for each engine, best first. */
void standings_rank(const Standings *standings, Rank *ranks);

/* A hash of the engines' colours, the start and the turns. */
uint64_t game_key(const GameId *id, const Game *game);

#endif
