/* Actions and games under the board's symmetries, which point_image numbers. */
#ifndef TZAAR_RULES_SYMMETRY_H
#define TZAAR_RULES_SYMMETRY_H

#include "rules/game.h"

/* The pass and NO_ACTION are their own images. */
Action action_image(Action action, int symmetry);

/* Replaces the game by its image, from its start on. */
void game_transform(Game *game, int symmetry);

#endif
