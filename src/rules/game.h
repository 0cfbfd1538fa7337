/* A game so far: its start, and the steps that can be taken back. */
#ifndef TZAAR_RULES_GAME_H
#define TZAAR_RULES_GAME_H

#include "rules/action.h"

/* Each point is filled once, and each turn of up to two steps empties one. */
enum { MAX_TURNS = 2 * POINTS, MAX_STEPS = 3 * POINTS };

/* What one game_play did: a whole turn, or half of one. */
typedef struct {
    Layout before;
    Turn turn;
} Step;

typedef struct {
    Position position; /* after the last step */
    int step_count;
    Step steps[MAX_STEPS];
} Game;

typedef struct {
    Colour colour;
    Turn turn;
} PlayedTurn;

void game_init(Game *game, const Position *start);
void game_start(const Game *game, Position *start);

/* As turn_play. */
bool game_play(Game *game, Turn turn, Error *error);

/* Takes back one step; false at the start. */
bool game_undo(Game *game);

/* Lists the turns, with the two halves of a turn joined, and returns their count. */
int game_turns(const Game *game, PlayedTurn turns[MAX_TURNS]);

#endif
