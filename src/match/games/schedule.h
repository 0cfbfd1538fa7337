/* Who plays whom, and when. All follows from the settings, so that a resumed match and every shard
 * agree without talking. */
#ifndef TZAAR_MATCH_GAMES_SCHEDULE_H
#define TZAAR_MATCH_GAMES_SCHEDULE_H

#include "match/settings/settings.h"

typedef struct {
    int round; /* from 1 */
    int engines[COLOURS];
} GameId;

int schedule_pairings(const Settings *settings);
int schedule_max_rounds(const Settings *settings);

/* Games count from 0, round by round and pairing by pairing. So games n and n ^ 1 are a pair, and
 * in the even one the engine that was named first is White. */
GameId schedule_game(const Settings *settings, int number);

bool schedule_has(const Settings *settings, const GameId *id);

bool schedule_in_shard(const Settings *settings, int round);

/* A test without -rounds goes on until it is decided. */
bool schedule_is_open_ended(const Settings *settings);

/* How many games this shard has in all. */
int schedule_share(const Settings *settings);

#endif
