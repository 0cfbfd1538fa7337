/* The sum of the games so far. It does not depend on their order, so that shards and resumed
 * matches add up to what one run gives.
 *
 * Every estimate comes from `table`, which holds each finished pair once, however often it was
 * played. */
#ifndef TZAAR_MATCH_STATISTICS_STANDINGS_H
#define TZAAR_MATCH_STATISTICS_STANDINGS_H

#include "match/games/result.h"
#include "match/key_map.h"
#include "rating/ratings.h"
#include "rules/game.h"

enum { NO_ANCHOR = -1 };

typedef struct {
    char name[NAME_SIZE + sizeof " (256)"];
    Buffer command;           /* in a pool: what it stands for, after a space */
    bool has_namesake;        /* another engine of the pool played under the same name */
    uint64_t wins[MAX_RATED]; /* against each engine */
    uint64_t losses[REASONS];
    TimeUsed used;
    int rating; /* on tzaar's scale, at which it has played; or 0, or -1 for several */
    uint64_t rated_games, unrated_games; /* of those in which it had a turn */
    bool meets[MAX_RATED];               /* it has played that engine, or is to */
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
    KeyMap seen; /* the key of every game, and of every pair */
    int repeated_games, repeated_pairs;
    int repeats_in_a_row; /* of the latest pairs. This alone depends on the order */
} Standings;

/* Destroy it also after a failure. */
bool standings_init(Standings *standings, Error *error);
void standings_destroy(Standings *standings);

/* Takes a match's seed, test, engines and pairings. */
void standings_expect(Standings *standings, const Settings *settings);

/* Both give -1 if there is no engine of that name, but the second adds it while there is room. */
int standings_find(const Standings *standings, const char *name);
int standings_engine(Standings *standings, const char *name);

/* A hash of the engines' colours, the game from where `plies` random turns end, and its winner. It
 * is never 0. */
uint64_t game_key(const GameResult *played, const Game *game, int plies);

/* `other_key` is that of the pair's other game, or 0 if that is still to come. */
bool standings_add(Standings *standings, const GameResult *played, uint64_t key, uint64_t other_key,
                   Error *error);

uint64_t standings_wins(const Standings *standings, int winner, int loser);
const Sample *standings_pairs(const Standings *standings, int engine, int other);
SprtState standings_sprt(const Standings *standings);

/* Steps through the pairings, from two zeros. False after the last. */
bool standings_next_pairing(const Standings *standings, int *first, int *second);

/* One engine against all of its opponents. */
typedef struct {
    uint64_t wins, losses;
    Rating rating;
    Rating on_scale; /* of the option `rating`. It is not linked unless some engine is fixed */
    Sample pairs;
    int engine;
    bool fixed; /* it has played at that rating */
} Rank;

/* Fills in one for each engine, best first. */
void standings_rank(const Standings *standings, Rank *ranks);

#endif
