/* The sum of the games so far. It does not depend on their order, so that shards and resumed
 * matches add up to what one run gives. */
#ifndef TZAAR_MATCH_STATISTICS_STANDINGS_H
#define TZAAR_MATCH_STATISTICS_STANDINGS_H

#include "match/games/result.h"

typedef struct {
    uint64_t losses[REASONS];
    TimeUsed used;
} EngineStats;

typedef struct {
    const Settings *settings;
    int games;
    int white_wins;
    int last_round;
    EngineStats stats[MAX_ENGINES];
    uint64_t *wins;   /* [winner * engine_count + loser] */
    Sample *pairs;    /* [engine * engine_count + opponent] */
    uint8_t *results; /* a byte a game, by its number: 0, or 1 plus the winner's colour */
    size_t results_size;
    struct Repetition *repetitions;
    int repeats; /* games that were the same as an earlier one; a long match may hide a few more */
} Standings;

/* Destroy it also after a failure. */
bool standings_init(Standings *standings, const Settings *settings, Error *error);
void standings_destroy(Standings *standings);

bool standings_has(const Standings *standings, int number);

/* The game must be new to it. */
bool standings_add(Standings *standings, const GameResult *played, const Game *game, Error *error);

uint64_t standings_wins(const Standings *standings, int winner, int loser);
const Sample *standings_pairs(const Standings *standings, int engine, int other);

/* The settings must ask for a test. */
SprtState standings_sprt(const Standings *standings);

/* One engine against all of its opponents. */
typedef struct {
    int engine;
    uint64_t wins, losses;
    Sample pairs;
    double rating;
} Rank;

/* Fills in one for each engine, best first. */
void standings_rank(const Standings *standings, Rank *ranks);

#endif
