/* What a player can count in the positions of two lines, and which count matters most. */
#ifndef TZAAR_REVIEW_COMPARISON_H
#define TZAAR_REVIEW_COMPARISON_H

#include "review/findings.h"

typedef enum {
    FEATURE_COUNT,        /* of the stacks that show a type */
    FEATURE_HEIGHT,       /* of the tallest of them */
    FEATURE_OUT_OF_REACH, /* whether that is taller than all the other side's stacks */
    FEATURE_CAPTURES,
    FEATURE_PIECES,
    FEATURES,
} Feature;

/* Two lines at the same moment. `mover` played the turn that is judged. */
typedef struct {
    const Position *played;
    const Position *better;
    Colour mover;
} Comparison;

typedef struct {
    Feature feature;
    Colour side;
    PieceType type; /* for the first three features */
} Difference;

/* About how much it makes the played line worse for the mover, in hundredths of the log-odds of
 * winning. At most 0 if it does not. */
int difference_weight(const Comparison *lines, Difference of);

Difference weightiest_difference(const Comparison *lines);

/* The next two need a weight above 0. */
Kind difference_kind(const Comparison *lines, Difference of);

/* Words that follow "After this turn, ". */
Sentence difference_text(const Comparison *lines, Difference of);

#endif
