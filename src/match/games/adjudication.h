/* Ends a game early, when its result is clear. */
#ifndef TZAAR_MATCH_GAMES_ADJUDICATION_H
#define TZAAR_MATCH_GAMES_ADJUDICATION_H

#include "engine/session.h"
#include "match/games/result.h"

struct event_base;

/* Whether the last scores meet -resign. `notes` has one for each step of the game. */
bool adjudicate_by_scores(const Adjudication *rules, const Game *game, const TurnNote *notes,
                          Colour *winner);

/* The threads on which the arbiters seek proofs for -solve, while other games go on. */
typedef struct {
    Runner *pool;
    SessionSettings settings;
} Solvers;

/* It must not move. Destroy it after its sessions, and also after a failure. */
bool solvers_init(Solvers *solvers, struct event_base *loop, const Settings *settings,
                  Error *error);
void solvers_destroy(Solvers *solvers);

#endif
