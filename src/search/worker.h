/* One search, and one thread's share of it. */
#ifndef TZAAR_SEARCH_WORKER_H
#define TZAAR_SEARCH_WORKER_H

#include "search/searcher.h"
#include "search/solver/proof.h"

enum { IN_FLIGHT_SLOTS = 4096 };

/* What the threads of one search share. */
typedef struct {
    Position root;
    atomic_uchar in_flight[IN_FLIGHT_SLOTS]; /* how many threads are below an action, by a hash */
    SearchRequest request;                   /* with its defaults filled in */
    SearchParameters parameters;
    Table *table;
    int threads;
    atomic_bool finished;
    char apart[64]; /* all threads write the count, so it shares no cache line with the rest */
    _Atomic uint64_t nodes;
} SearchJob;

typedef struct {
    SearchJob *job;
    int index; /* 0 is the calling thread */
    bool stopped;
    int nodes_granted;
    int nodes_left; /* of those granted; then the limits are looked at again */
    SearchReport report;

    /* The stacks_key after each turn that already has a line of its own. */
    uint64_t excluded[MAX_LINES];
    int excluded_count;

    uint64_t proof_nodes;    /* ever searched by the solver */
    uint64_t proof_searches; /* ever begun by it */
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

/* Whether the request, or the lines already found, rule out every turn of the root with this
 * action. `position` is the root, or the root after `first`. */
bool worker_excludes(const Worker *worker, const Position *position, Action first, Action action);

/* A key for the set of turns that are ruled out: 0 for none. */
uint64_t worker_exclusions_key(const Worker *worker);

/* Fills in both chances of each line. */
void report_chances(SearchReport *report, const Position *position, const SearchRequest *request);

/* Hands the calling thread's lines to the request's listener. */
void worker_publish(Worker *worker);

/* Whether to begin more work. On a clock, that takes being within this percentage of the aim. */
bool worker_has_time(const Worker *worker, int percentage);

#endif
