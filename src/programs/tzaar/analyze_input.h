/* Streams every position of some files: of each game, its start and what each turn leaves, with the
 * main line before the variations. */
#ifndef TZAAR_PROGRAMS_TZAAR_ANALYZE_INPUT_H
#define TZAAR_PROGRAMS_TZAAR_ANALYZE_INPUT_H

#include "programs/tzaar/game_input.h"

typedef struct {
    Position position;
    const char *path;
    uint64_t game;
    int number;  /* of the turn that is due, from 1 */
    Turn played; /* that turn; it has no action where the line ends */
    bool variation;
    bool decided; /* it is on the main line, which has a winner */
    Colour winner;
} InputPosition;

typedef struct {
    GameInput games;
    const Node *node;      /* the next to give; null at the end of a game */
    const Node *main_node; /* the next of the main line */
} PositionInput;

/* False once no position is left. */
bool position_input_next(PositionInput *input, InputPosition *found);

#endif
