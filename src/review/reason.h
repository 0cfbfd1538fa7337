/* Why a turn was bad: two lines of play, and what can be seen in them. */
#ifndef TZAAR_REVIEW_REASON_H
#define TZAAR_REVIEW_REASON_H

#include "review/assessor.h"
#include "review/sentence.h"

/* In turns: how far the two lines are compared, and how long they are unless they end the game. */
enum { LINE_LENGTH = 4 };

typedef enum {
    KIND_NONE,
    KIND_LAST_PIECE,
    KIND_NO_CAPTURE,
    KIND_MISSED_WIN,
    KIND_LOST_STACK,
    KIND_COVERED_TYPE,
    KIND_PASS,
    KIND_SCARCE_TYPE,
    KIND_UNGUARDED_TYPE,
    KIND_MISSED_ATTACK,
    KIND_HEIGHT,
    KIND_MOBILITY,
    KIND_MATERIAL,
    KIND_PLACEMENT,
    KIND_POSITIONAL,
    MISTAKE_KINDS,
} Kind;

typedef struct {
    Continuation answer; /* from the position after the played turn */
    Continuation better; /* from the position before it */
    Kind kind;
    Sentence reason;
} Explanation;

/* Fills in the kind and the reason from the lines, by the rules alone. The turn is no placement.
 * The answer may end the game only in the mover's loss, and the better line only in a win. */
void explain(const Position *before, Turn played, Explanation *why);

#endif
