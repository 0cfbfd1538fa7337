/* The way into the search: threads and a table, which choose turns and prove results. One thread
 * at a time may call a searcher, and the calls block. */
#ifndef TZAAR_SEARCH_SEARCHER_H
#define TZAAR_SEARCH_SEARCHER_H

#include "base/cpu.h"
#include "eval/calibration.h"
#include "rules/action.h"
#include "search/budget.h"
#include "search/table.h"
#include "search/tuning.h"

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
    int depth; /* in actions */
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
 * it goes on until it is stopped or has a proof for every line. */
typedef struct {
    Micros started; /* when the budget began to run; 0 for now */
    Budget budget;
    uint64_t nodes;
    int depth;
    const atomic_bool *stop; /* another thread sets it to end the search */

    /* If there are any, only these legal turns are searched. A lone first action stands for every
     * turn that it begins. */
    Turn only[MAX_LINES];
    int only_count;

    int lines;
    int rating;           /* from MIN_RATING to MAX_RATING (levels.h), or 0 for full strength */
    bool resigns;         /* play at a rating also looks for a proof that it has lost */
    int practical_rating; /* or 0 for best play */
    uint64_t seed;        /* varies the choices of a rating, and of placing */
    CpuPath path;
    Evaluation evaluation;
    const Tuning *tuning; /* null for the usual constants */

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

/* Proves the result for the mover, within the request's `budget.most`, `nodes` and `stop`. The game
 * must not be over. */
Solution searcher_solve(Searcher *searcher, const Position *position, const SearchRequest *request);

/* What its searches have stored, for the trainer to learn from. */
const Table *searcher_table(const Searcher *searcher);

#endif
