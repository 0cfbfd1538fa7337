/* Referees one game at a time: it keeps the clocks and checks every turn. */
#ifndef TZAAR_MATCH_ARBITER_H
#define TZAAR_MATCH_ARBITER_H

#include "match/roster.h"
#include "match/standings.h"

typedef struct Arbiter Arbiter;

/* With a null `failure` the game has its result. Otherwise an engine could not be started, and no
 * game was played. Either way the arbiter is free again. */
typedef void GameHandler(void *context, Arbiter *arbiter, const Error *failure);

typedef enum { STAGE_IDLE, STAGE_WAKING, STAGE_SETUP, STAGE_PLAY } Stage;

typedef struct {
    Player *player;
    int steps_told; /* how much of the game it knows */
    Micros time_left;
    int failed_starts;
} Seat;

/* The owner fills in the first four, and leaves the rest zero. */
struct Arbiter {
    const Settings *settings;
    Roster *roster;
    GameHandler *handler;
    void *context;

    Stage stage;
    Seat seats[COLOURS];
    Error cause; /* of a forfeit, or empty */
    Entry entry;
    Game game;
};

/* The handler is called later, from the event loop. False only if memory is short. */
bool arbiter_start(Arbiter *arbiter, Fixture fixture, const Openings *openings);

/* Plays a reply to genmove if it is the legal, whole rest of a turn. */
bool play_reply(Game *game, const char *reply, Error *error);

#endif
