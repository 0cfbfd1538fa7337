/* What a review finds in a game. */
#ifndef TZAAR_REVIEW_FINDINGS_H
#define TZAAR_REVIEW_FINDINGS_H

#include "review/sentence.h"
#include "review/strength.h"

typedef enum {
    MARK_NONE,
    MARK_INACCURACY,
    MARK_MISTAKE,
    MARK_BLUNDER,
    MARK_MISSED_WIN, /* a win at once is missed, or a proved one leaves no proof */
    MARK_THROWN_WIN, /* a win was proved before the turn, and a loss is after it */
    MARKS,
} Mark;

/* The least percentage points that a turn gives up to earn each mark. */
enum { INACCURACY_POINTS = 5, MISTAKE_POINTS = 10, BLUNDER_POINTS = 15 };

typedef enum { STAGE_PLACING, STAGE_OPENING, STAGE_MIDDLEGAME, STAGE_ENDGAME, STAGES } Stage;

/* One player's chance of winning. A whole number, so that every report shows one figure. */
typedef struct {
    int percent; /* 0 and 100 are kept for what is certain at the review's strength */
    Verdict proof;
} Chance;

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

typedef struct {
    Layout position; /* before the turn */
    Stage stage;
    Turn played;
    Turn best;     /* the played one, unless another is worth more */
    Chance before; /* the mover's, as is `after` */
    Chance after;  /* the next turn's `before`, seen from this side */
    int points;    /* that it cost; 0 unless another turn is `best` */
    int accuracy;  /* from 0 to 100 */
    int weight;    /* of that in the side's accuracy; 0 for a placement */
    Mark mark;
    Explanation why; /* zero without a mark */
} ReviewedTurn;

enum { COSTLIEST_PLACEMENTS = 3 };

/* One side's placing. A single placement costs too little to be marked. */
typedef struct {
    int placements;
    int points;
    Mark mark;
    int costliest[COSTLIEST_PLACEMENTS]; /* turns, from 0 */
    int costliest_count;
} Placing;

/* Where a game was found. */
typedef struct {
    const char *file; /* null if it has none */
    uint64_t game;    /* from 1 */
    uint64_t games;   /* in that file */
} Origin;

typedef struct {
    const Record *record;
    Origin origin; /* zero, for the caller to fill in afterwards */
    Strength strength;
    int first; /* the earliest turn reviewed, from 0; above 0 only after a stop */
    int count; /* of the game's turns */
    ReviewedTurn turns[MAX_TURNS];
    Placing placing[COLOURS];
    Layout end;
    Chance last; /* of the side to move at the `end` */
    Turn last_best;
} Review;

/* The position before a turn, from 0; or the last one, for `count`. */
static inline Position review_position(const Review *review, int index) {
    Position position;
    position_restore(&position,
                     index < review->count ? &review->turns[index].position : &review->end);
    return position;
}

#endif
