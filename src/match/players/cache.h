/* The players of a match. Idle ones keep running, so that engines rarely have to start. */
#ifndef TZAAR_MATCH_PLAYERS_CACHE_H
#define TZAAR_MATCH_PLAYERS_CACHE_H

#include "match/players/player.h"
#include "match/settings/settings.h"

typedef struct {
    Host *host;
    Player *all;
    int count;
    uint64_t uses;
} PlayerCache;

bool player_cache_init(PlayerCache *players, Host *host, const Settings *settings, Error *error);

/* Says whether the others may go on without an engine that cannot start. */
typedef bool AbsenceHandler(void *context, const EngineSettings *engine, const Error *cause);

/* Starts every engine once, so that a mistake costs no game and leaves no file. It names those that
 * have no name yet, and warns of commands that they lack. It runs the loop, and fails if anyone
 * else breaks that. `on_absence` may be null. */
bool player_cache_start_all(PlayerCache *players, Settings *settings, AbsenceHandler *on_absence,
                            void *context, Error *error);

/* Asks idle engines to quit, and ends the others. */
void player_cache_destroy(PlayerCache *players);

/* An idle player of that engine, running or not. It is the handler's until player_release. */
Player *player_cache_take(PlayerCache *players, const EngineSettings *engine,
                          PlayerHandler *handler, void *context);
void player_release(Player *player);

#endif
