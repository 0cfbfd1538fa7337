/* The rules once more, as plainly as they can be written. It shares nothing with the fast core but
 * the text of positions and actions. */
#ifndef TZAAR_TESTS_RULES_REFERENCE_H
#define TZAAR_TESTS_RULES_REFERENCE_H

#include "base/buffer.h"

typedef struct {
    char letter; /* of the top piece, '.' if empty, or 0 off the board */
    int height;
} Cell;

typedef struct {
    Cell cells[9][9];
    char mover; /* 'w' or 'b' */
    char phase; /* 'p', '1' or '2' */
} Reference;

Reference reference_parse(const char *position);
void reference_print(const Reference *game, Buffer *text);

/* 'w', 'b', or 0 while the game goes on. */
char reference_winner(const Reference *game);

/* Sorted, with the pass last and a space after each. */
void reference_actions(const Reference *game, Buffer *text);
void reference_play(Reference *game, const char *action);

#endif
