/* The sum of the games so far. It does not depend on their order, so that shards and resumed
 * matches add up to what one run gives. */
#ifndef TZAAR_MATCH_STANDINGS_H
#define TZAAR_MATCH_STANDINGS_H

#include "match/schedule.h"
#include "record/record.h"

/* The turns that an engine chose itself, and the time from asking for each to having it. */
typedef struct {
    uint64_t turns;
    Micros time;
} Effort;

/* What the standings need to know of one game, beside its turns. */
typedef struct {
    Fixture fixture;
    Result result;
    Effort efforts[COLOURS];
} Entry;

typedef struct {
    uint64_t losses[REASONS];
    Effort effort;
} Conduct;

typedef struct {
    const Settings *settings;
    int games;
    int white_wins;
    int last_round;
    Conduct conduct[MAX_ENGINES];
    uint64_t *wins;   /* [winner * engine_count + loser] */
    Sample *pairs;    /* [engine * engine_count + opponent] */
    uint8_t *results; /* a byte a game, by its number: 0, or 1 plus the winner's colour */
    size_t results_size;
    struct Sighting *sightings;
    int repeats; /* games that were the same as an earlier one; a long match may hide a few more */
} Standings;

/* Destroy it also after a failure. */
bool standings_init(Standings *standings, const Settings *settings, Error *error);
void standings_destroy(Standings *standings);

bool standings_has(const Standings *standings, int number);

/* The game must be new to it. */
bool standings_add(Standings *standings, const Entry *entry, const Game *game, Error *error);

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

bool is_forfeit(Reason reason);

#endif
