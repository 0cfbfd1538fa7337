/* One search, and one thread's share of it. */
#ifndef TZAAR_SEARCH_WORKER_H
#define TZAAR_SEARCH_WORKER_H

#include "search/searcher.h"
#include "search/solver/proof.h"

enum { MAX_PLY = 2 * POINTS + 2, SCORE_INFINITE = SCORE_WIN + 1, VISITOR_SLOTS = 4096 };

/* What the threads of one search share. */
typedef struct {
    Position root;
    atomic_uchar visitors[VISITOR_SLOTS]; /* the threads in a position, by its key */
    SearchRequest request;                /* with its defaults filled in */
    Tuning tuning;
    Table *table;
    int threads;
    atomic_bool finished;
    char apart[64]; /* all threads write the count, so it shares no cache line with the rest */
    _Atomic uint64_t nodes;
} SearchJob;

typedef struct {
    int length;
    Action actions[MAX_PLY];
} Variation;

/* The history heuristic: how often each action of a side and phase has cut the search off lately.
 */
typedef struct {
    int16_t butterfly[COLOURS][2][ACTION_CODES];
    Action countermoves[COLOURS][2][ACTION_CODES]; /* what last refuted each action */
} History;

typedef struct {
    SearchJob *job;
    int index; /* 0 is the calling thread */
    bool stopped;
    bool must_finish; /* until there is a turn to play */
    int nodes_granted;
    int nodes_left;       /* of those granted; then the limits are looked at again */
    uint64_t proof_nodes; /* ever searched by the solver */

    /* The stacks_key after each turn that already has a line of its own. */
    uint64_t taken[MAX_LINES];
    int taken_count;

    /* The best whole turn of the search in progress, and its score. */
    Variation choice;
    int choice_score;

    Action path[MAX_PLY];
    Variation variations[MAX_PLY + 1];
    History history;
    SearchReport report;

    uint64_t proof_searches; /* ever begun by the solver */
    KeptPosition kept[KEPT_POSITIONS];
} Worker;

void worker_begin(Worker *worker, SearchJob *job);

/* Adds the nodes searched to the job's count, looks at the limits, and grants more nodes. */
void worker_check_in(Worker *worker);

/* Counts a node, or says that the search must stop. */
static inline bool worker_visit(Worker *worker) {
    if (worker->nodes_left == 0)
        worker_check_in(worker);
    if (worker->stopped)
        return false;
    worker->nodes_left--;
    return true;
}

/* Whether the request lets the root's turn begin with `first`, and go on with `second` unless that
 * is NO_ACTION. */
bool worker_may_play(const Worker *worker, Action first, Action second);

/* Whether the turn that leaves these stacks has a line already. */
bool worker_has_taken(const Worker *worker, uint64_t stacks_key);

/* Fills in both chances of each line. */
void report_chances(SearchReport *report, const Position *position, const SearchRequest *request);

/* Hands the calling thread's lines to the request's listener. */
void worker_publish(Worker *worker);

/* Whether it has stopped, or used this percentage of its nodes or of its aim. */
bool worker_has_spent(const Worker *worker, int percentage);

/* Whether to begin more work. On a clock, that takes being within this percentage of the aim. */
bool worker_has_time(const Worker *worker, int percentage);

#endif
