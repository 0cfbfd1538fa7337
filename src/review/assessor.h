/* What the review and the puzzles ask of the search and the solver. */
#ifndef TZAAR_REVIEW_ASSESSOR_H
#define TZAAR_REVIEW_ASSESSOR_H

#include "search/searcher.h"

/* A person can follow a win of so many turns. */
enum { SHORT_WIN = 3 };

/* With a lower score, best play loses three games in four. */
enum { HOPELESS = -60 };

/* What a position is worth to one player. The solver's proofs have no length, so with one of those
 * `score` is still an estimate, which tells how easy the result is to reach. */
typedef struct {
    int score;
    Verdict proof;
} Worth;

typedef struct {
    Worth worth; /* to the side to move */
    Turn best;   /* NO_ACTION once the game is over */
} Assessment;

/* Turns that follow one another. */
typedef struct {
    int count;
    Turn turns[MAX_LINE_TURNS];
} Continuation;

/* A searcher, and the limits of each search. */
typedef struct {
    Searcher *searcher;
    Evaluation evaluation;
    const atomic_bool *stop;
    void (*poll)(void *context);
    void *context;
    uint64_t nodes; /* 0 for no limit, as for `time` */
    Micros time;
    Micros deadline;     /* of all its searches, if there is a `time` */
    bool stops_at_proof; /* as a SearchRequest's */
} Assessor;

/* The same worth, to the other player. */
Worth worth_reversed(Worth worth);

/* What a turn leaves the side that plays it, if the position after it is worth `next`. */
Worth worth_of_turn(const Position *before, Turn turn, Worth next);

/* A proof counts first, and then the score. */
bool worth_exceeds(Worth one, Worth other);

/* The most turns of its own that the player needs to win, or 0 if no such bound is known. */
int turns_to_win(Worth worth);

Position position_after(const Position *position, Turn turn);

/* A turn that wins at once; `first` is NO_ACTION if there is none. */
Turn winning_turn(const Position *position);

/* Whether the side that has just moved has lost, or can be beaten in the next turn. */
bool loses_by_next_turn(Colour colour, const Position *after);

/* A turn after which that is not so; `first` is NO_ACTION if there is none. */
Turn safe_turn(const Position *position);

/* The same assessor, with its limits multiplied by `times` and divided by `parts`. */
Assessor assessor_scaled(const Assessor *assessor, int times, int parts);

/* Finds up to `wanted` turns, the best first, each with what it is worth, and returns their count.
 * The game must not be over. */
int assessor_search(const Assessor *assessor, const Position *position, int wanted,
                    Assessment *found);

/* Tries to make a proof of an estimate, where the solver has hope. True if `found` is a proof. */
bool assessor_solve(const Assessor *assessor, const Position *position, Assessment *found);

/* Both of these, for any position. */
Assessment assessor_assess(const Assessor *assessor, const Position *position);

/* Best play from a proved position to the end of the game, starting with `known.best`. False if
 * the end is out of reach. */
bool assessor_play_proof(const Assessor *assessor, const Position *position, Assessment known,
                         Continuation *line);

/* Best play from `first` on, for at most `length` turns. It stops short of ending the game. */
Continuation assessor_play_on(const Assessor *assessor, const Position *position, Turn first,
                              int length);

#endif
