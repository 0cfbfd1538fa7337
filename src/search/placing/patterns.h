/* What a freshly placed board is worth. The network says little so early in a game, and nothing of
 * a board that is not yet full. So each piece has a learned weight for the point that it stands on,
 * and for each two of its six neighbours, and the board's worth is White's sum less Black's. */
#ifndef TZAAR_SEARCH_PLACING_PATTERNS_H
#define TZAAR_SEARCH_PLACING_PATTERNS_H

#include "eval/point_classes.h"
#include "rules/action.h"

#include <stdlib.h>

enum {
    KINDS = 2 * TYPES, /* of piece: White's three types, then Black's */
    WALL = KINDS,      /* the edge or the hole, as a neighbour */
    NEIGHBOUR_PAIRS = (KINDS + 1) * (KINDS + 2) / 2,
    ANGLES = 3, /* between two neighbours: 60, 120 or 180 degrees */

    FIRST_MOVE_PATTERN = 0, /* White's, on every board */
    POINT_PATTERNS,
    PAIR_PATTERNS = POINT_PATTERNS + TYPES * POINT_CLASSES,
    PATTERNS = PAIR_PATTERNS + TYPES * ANGLES * NEIGHBOUR_PAIRS,

    WEIGHT_PER_SCORE = 128,
};

extern const int16_t pattern_weights[PATTERNS];

static inline int kind_of(Stack stack) {
    return (int)stack_colour(stack) * TYPES + (int)stack_type(stack);
}

static inline int sign_of(int kind) {
    return kind < TYPES ? 1 : -1;
}

/* For two different directions; 0 is the narrowest. */
static inline int angle_between(int one, int other) {
    static const int sixths[DIRECTIONS] = {0, 2, 1, 3, 5, 4};
    int apart = abs(sixths[one] - sixths[other]);
    return (apart > ANGLES ? DIRECTIONS - apart : apart) - 1;
}

/* Each takes kinds, and gives the pattern as the piece's owner sees it. */
int point_pattern(int piece, Point point);
int pair_pattern(int piece, int angle, int one, int other);

/* How often each pattern is White's on a full board, less how often it is Black's. */
void patterns_count(const Position *position, int counts[PATTERNS]);

#endif
