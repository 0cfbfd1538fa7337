/* Who plays whom, when, and from where. All follows from the settings, so that a resumed match and
 * every shard agree without talking. Stored matches depend on these numbers and starts: never
 * change them. */
#ifndef TZAAR_MATCH_GAMES_SCHEDULE_H
#define TZAAR_MATCH_GAMES_SCHEDULE_H

#include "match/settings/settings.h"
#include "record/openings.h"
#include "rules/game.h"

/* Games count from 0, round by round and pairing by pairing. So games n and n ^ 1 are a pair, and
 * in the even one the engine that was named first is White. */
typedef struct {
    int number;
    int round; /* from 1 */
    int engines[COLOURS];
} GameId;

int schedule_pairings(const Settings *settings);
int schedule_max_rounds(const Settings *settings);
GameId schedule_game(const Settings *settings, int number);

/* Fills in the number from the round and the engines. False if there is no such game. */
bool schedule_find(const Settings *settings, GameId *id);

bool schedule_in_shard(const Settings *settings, int round);

/* How many games this shard has in all. */
int schedule_share(const Settings *settings);

/* The round's start, and its random turns. `openings` is empty unless the settings name a file. */
void schedule_open_game(const Settings *settings, const Openings *openings, int round, Game *game);

#endif
