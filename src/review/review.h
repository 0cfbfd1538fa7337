/* Finds what each turn of a game gave away, and why. It blocks, and needs no threads. */
#ifndef TZAAR_REVIEW_REVIEW_H
#define TZAAR_REVIEW_REVIEW_H

#include "review/reason.h"
#include "review/strength.h"

typedef enum {
    MARK_NONE,
    MARK_INACCURACY,
    MARK_MISTAKE,
    MARK_BLUNDER,
    MARK_MISSED_WIN, /* a win was proved before the turn, and nothing is after it */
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

/* Zero is the default of every field but `searcher`. Give a time, or nodes, or both. */
typedef struct {
    Searcher *searcher; /* it forgets what it knew */
    Evaluation evaluation;
    StrengthChoice strength;
    Micros time;             /* for the whole game */
    uint64_t nodes;          /* for a usual search; on one thread, every run is then the same */
    const atomic_bool *stop; /* ends it, with the turns from Review.first on reviewed */

    /* Called on the calling thread with 0 done, and then after each position. */
    void (*on_progress)(void *context, int done, int total);
    void (*poll)(void *context); /* as a SearchRequest's */
    void *context;
} Reviewer;

/* Reviews the record's main line. The record must outlive the review. */
void review_game(const Reviewer *reviewer, const Record *record, Review *review);

/* The position before a turn, from 0; or the last one, for `count`. */
Position review_position(const Review *review, int index);

#endif
