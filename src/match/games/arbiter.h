/* Referees one game at a time: it keeps the clocks and checks every turn. */
#ifndef TZAAR_MATCH_GAMES_ARBITER_H
#define TZAAR_MATCH_GAMES_ARBITER_H

#include "match/games/adjudication.h"
#include "match/games/starts.h"
#include "match/players/cache.h"

typedef struct Arbiter Arbiter;

/* With a null `failure` the game has its result. Otherwise it could not be played. Either way the
 * arbiter is free again. */
typedef void GameHandler(void *context, Arbiter *arbiter, const Error *failure);

/* What it waits for. A clock runs only in STAGE_TURN. */
typedef enum { STAGE_IDLE, STAGE_STARTING, STAGE_SETUP, STAGE_TURN, STAGE_INFO, STAGE_PROOF } Stage;

typedef struct {
    Player *player;
    int steps_told; /* how much of the game it knows */
    TimeLeft clock;
    int failed_starts;
} Side;

/* The owner fills in the first five, and leaves the rest zero. */
struct Arbiter {
    const Settings *settings;
    PlayerCache *players;
    Session *solver; /* or null */
    GameHandler *handler;
    void *context;

    Stage stage;
    Side sides[COLOURS];
    const EngineSettings *absent; /* the engine that cannot start, if that is the failure */
    GameResult played;
    char comment[NAME_SIZE + sizeof(Error)]; /* on a forfeit or an adjudication; or empty */
    TurnNote notes[MAX_STEPS];
    Game game;
};

/* The handler is called later, from the event loop. False only if memory is short. */
bool arbiter_start(Arbiter *arbiter, GameId id, const Openings *openings);

/* Plays a reply to genmove if it is the legal, whole rest of a turn. */
bool play_reply(Game *game, const char *reply, Error *error);

#endif
