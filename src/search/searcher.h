/* The way into the search: threads and a table, which choose turns and prove results. One thread
 * at a time may call a searcher, and the calls block. */
#ifndef TZAAR_SEARCH_SEARCHER_H
#define TZAAR_SEARCH_SEARCHER_H

#include "base/cpu.h"
#include "eval/calibration.h"
#include "rules/action.h"
#include "search/parameters.h"
#include "search/time.h"

#include <stdatomic.h>

enum {
    MAX_THREADS = 256,
    MAX_HASH_MIB = 1 << 20,
    DEFAULT_HASH_MIB = 32,
    MAX_DEPTH = 100,
    MAX_LINES = 64,
    MAX_LINE_TURNS = 16,
};

/* A candidate turn and the play expected after it. turns[0] is what is left of the mover's turn. */
typedef struct {
    int score;
    int depth; /* each step is twice the work; while placing, it is one more placement */
    int turn_count;
    Turn turns[MAX_LINE_TURNS];
    double winrate;   /* the mover's chance under best play */
    double practical; /* and between two players of the request's practical_rating */
} Line;

typedef struct {
    uint64_t nodes;
    int line_count;        /* at least 1 */
    Line lines[MAX_LINES]; /* the best first, each reaching another position */
} SearchReport;

/* Zero is the default of every field. Of the limits, the first reached ends the search; with none
 * it goes on until it is stopped or knows the exact length of every line. */
typedef struct {
    Micros started; /* when the budget began to run; 0 for now */
    Budget budget;
    uint64_t nodes;
    const atomic_bool *stop; /* another thread sets it to end the search */
    int depth;
    bool stops_at_proof; /* without going on to the quickest win or the longest defence */

    /* If there are any, only these legal turns are searched. A lone first action stands for every
     * turn that it begins. */
    Turn only[MAX_LINES];
    int only_count;

    int lines;
    int rating;           /* from MIN_RATING to MAX_RATING (levels.h), or 0 for full strength */
    bool resigns;         /* play at a rating also looks for a proof that it has lost */
    int practical_rating; /* or 0 for best play */
    CpuPath path;
    uint64_t seed; /* varies the choices of a rating, and of placing */
    Evaluation evaluation;
    const SearchParameters *parameters; /* null for the usual ones */

    /* Called on the calling thread whenever the lines have been searched deeper. */
    void (*on_report)(void *context, const SearchReport *report);
    /* Likewise many times a millisecond, so that a caller with one thread can set `stop`. */
    void (*poll)(void *context);
    void *context;
} SearchRequest;

typedef enum { VERDICT_UNKNOWN, VERDICT_WIN, VERDICT_LOSS } Verdict;

typedef struct {
    Verdict verdict;
    Turn turn; /* for a win */
    uint64_t nodes;
} Solution;

typedef struct {
    Action action;
    double prior; /* the policy's; they add up to 1 */
    uint64_t visits;
} ActionReport;

typedef struct {
    int score; /* the evaluation's own, without a search */
    double winrate;
    int action_count;
    ActionReport actions[MAX_ACTIONS]; /* in the order of legal_actions */
} PositionReport;

typedef struct Searcher Searcher;

/* Null, with the cause, if the machine cannot give these threads or this table. The table's memory
 * is only reserved: searches touch it as they need it. */
Searcher *searcher_create(int threads, int hash_mib, Error *error);
void searcher_destroy(Searcher *searcher);

/* Makes it behave as a new one would, in a time that does not depend on the table's size. Due for
 * a new game, a new owner or another evaluation. */
void searcher_forget(Searcher *searcher);

/* Gives a legal turn even if it is stopped before it starts. The game must not be over. */
void searcher_think(Searcher *searcher, const Position *position, const SearchRequest *request,
                    SearchReport *report);

/* The search that searcher_think and levels.c build on. Its lines lack their chances. A rating
 * keeps it to one thread, and weakens only its placing. */
void searcher_search(Searcher *searcher, const Position *position, const SearchRequest *request,
                     SearchReport *report);

/* Proves the result for the mover, within the request's `budget`, `nodes` and `stop`. The game
 * must not be over. */
Solution searcher_solve(Searcher *searcher, const Position *position, const SearchRequest *request);

/* What the request's evaluation makes of a position, and the visits that the tree holds for its
 * actions. There are none without a searcher, or from a search with `only`; and a proof may need
 * few or none. The game must be past placing, and not over. */
void searcher_inspect(const Searcher *searcher, const Position *position,
                      const SearchRequest *request, PositionReport *report);

#endif
