/* Compares each turn of a game with the best one that the search finds. */
#ifndef TZAAR_REVIEW_REVIEW_H
#define TZAAR_REVIEW_REVIEW_H

#include "record/record.h"
#include "search/searcher.h"

/* What a position is worth to one player. */
typedef struct {
    double chance; /* of winning, from 0 to 1 */
    Verdict proof;
} Worth;

typedef enum {
    MARK_NONE,
    MARK_INACCURACY,
    MARK_MISTAKE,
    MARK_BLUNDER,
    MARK_MISSED_WIN, /* a win was proved before the turn, and nothing is after it */
    MARK_THROWN_WIN, /* a win was proved before the turn, and a loss is after it */
    MARKS,
} Mark;

typedef struct {
    Turn played;
    Turn best;    /* the played one, unless another is worth more */
    Worth before; /* to the mover, as is `after` */
    Worth after;
    Mark mark;
} ReviewedTurn;

typedef struct {
    Worth worth; /* to the side to move */
    Turn best;   /* NO_ACTION once the game is over */
} Assessment;

typedef struct {
    const Record *record;
    ReviewedTurn turns[MAX_TURNS]; /* one for each step of the record's game */
    Assessment last;               /* of the position that the record ends in */
} Review;

typedef struct {
    Searcher *searcher;
    Micros time;                              /* for the whole game; 0 for no limit */
    uint64_t nodes;                           /* for each search; 0 for no limit */
    void (*on_progress)(int done, int total); /* may be null */
} Reviewer;

/* Each step of the record's game must be one turn, as readers give it. */
void review_game(const Reviewer *reviewer, const Record *record, Review *review);

Mark mark_for(Worth before, Worth after);

/* "inaccuracy", "thrown_win" and so on. */
const char *mark_name(Mark mark);

#endif
