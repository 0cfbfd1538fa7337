/* The players of a match. Idle ones keep running, so that engines rarely have to start. */
#ifndef TZAAR_MATCH_ROSTER_H
#define TZAAR_MATCH_ROSTER_H

#include "match/player.h"

typedef struct {
    Hub *hub;
    Player *players;
    int count;
    uint64_t uses;
} Roster;

bool roster_init(Roster *roster, Hub *hub, const Settings *settings, Error *error);

/* Asks idle engines to quit, and ends the others. */
void roster_destroy(Roster *roster);

/* An idle player of that engine, running or not. It is the handler's until roster_release. */
Player *roster_take(Roster *roster, const EngineSettings *engine, PlayerHandler *handler,
                    void *context);
void roster_release(Player *player);

#endif
