#include "search/searcher.h"

#include "base/integer.h"
#include "base/thread_group.h"
#include "eval/evaluate_kernel.h"
#include "eval/weights.h"
#include "search/levels.h"
#include "search/mcts/node.h"
#include "search/multipv.h"
#include "search/placing/placing.h"
#include "search/solver/dfpn_kernel.h"

#include <math.h>
#include <string.h>

struct Searcher {
    SearchJob job;
    Table table;
    ThreadGroup *helpers;
    Worker *workers;
    int threads;
    Solution solution; /* written by the first thread to finish */
};

Searcher *searcher_create(int threads, int hash_mib, Error *error) {
    Searcher *searcher = aligned_alloc(_Alignof(Searcher), sizeof *searcher);
    if (!searcher) {
        fail(error, "out of memory");
        return NULL;
    }
    *searcher = (Searcher){.threads = threads, .workers = calloc((size_t)threads, sizeof(Worker))};
    if (!searcher->workers)
        fail(error, "out of memory for %d threads", threads);
    else if (table_init(&searcher->table, hash_mib, error))
        searcher->helpers = thread_group_create(threads, error);
    if (searcher->helpers)
        return searcher;
    searcher_destroy(searcher);
    return NULL;
}

void searcher_destroy(Searcher *searcher) {
    if (!searcher)
        return;
    thread_group_destroy(searcher->helpers);
    table_destroy(&searcher->table);
    free(searcher->workers);
    free(searcher);
}

void searcher_forget(Searcher *searcher) {
    table_forget(&searcher->table);
}

static void begin_job(Searcher *searcher, const Position *position, const SearchRequest *request) {
    SearchJob *job = &searcher->job;
    *job =
        (SearchJob){.root = *position,
                    .request = *request,
                    .parameters = request->parameters ? *request->parameters : default_parameters(),
                    .table = &searcher->table,
                    .threads = request->rating ? 1 : searcher->threads};
    job->request.started = request->started ? request->started : clock_now();
    job->request.evaluation = evaluation_resolve(request->evaluation);
    job->request.depth = request->depth > 0 ? int_min(request->depth, MAX_DEPTH) : MAX_DEPTH;
    job->request.lines = int_clamp(request->lines, 1, MAX_LINES);
    table_begin_search(&searcher->table);
    for (int i = 0; i < searcher->threads; i++) {
        searcher->workers[i].index = i;
        worker_begin(&searcher->workers[i], job);
    }
}

/* All threads grow the same tree, and the first reports on it. */
static void think_as_member(void *context, int member) {
    Searcher *searcher = context;
    Worker *worker = &searcher->workers[member];
    search_lines(worker);
    worker_check_in(worker);
    if (member == 0)
        atomic_store(&searcher->job.finished, true);
}

void searcher_search(Searcher *searcher, const Position *position, const SearchRequest *request,
                     SearchReport *report) {
    begin_job(searcher, position, request);
    if (position->phase == PHASE_PLACE)
        search_placements(searcher->workers);
    else if (request->rating)
        think_as_member(searcher, 0);
    else
        thread_group_run(searcher->helpers, think_as_member, searcher);
    worker_check_in(searcher->workers);
    const SearchReport *best = &searcher->workers[0].report;
    report->nodes = atomic_load(&searcher->job.nodes);
    report->line_count = best->line_count;
    memcpy(report->lines, best->lines, (size_t)best->line_count * sizeof(Line));
}

void searcher_think(Searcher *searcher, const Position *position, const SearchRequest *request,
                    SearchReport *report) {
    if (request->rating)
        think_at_rating(searcher, position, request, report);
    else
        searcher_search(searcher, position, request, report);
    report_chances(report, position, request);
}

static void solve_as_member(void *context, int member) {
    Searcher *searcher = context;
    Worker *worker = &searcher->workers[member];
    Solution solution = ON_PATH(searcher->job.request.path, solve)(worker);
    worker_check_in(worker);
    if (solution.verdict != VERDICT_UNKNOWN && !atomic_exchange(&searcher->job.finished, true))
        searcher->solution = solution;
}

Solution searcher_solve(Searcher *searcher, const Position *position,
                        const SearchRequest *request) {
    /* No machine could prove a game from its placing. */
    if (position->phase == PHASE_PLACE)
        return (Solution){.verdict = VERDICT_UNKNOWN};
    begin_job(searcher, position, request);
    searcher->solution = (Solution){.verdict = VERDICT_UNKNOWN};
    thread_group_run(searcher->helpers, solve_as_member, searcher);
    searcher->solution.nodes = atomic_load(&searcher->job.nodes);
    return searcher->solution;
}

static uint64_t visits_of(const Table *table, const Position *position, Action action, int among) {
    Node node;
    for (int page = 0; page * PAGE_ACTIONS < among; page++)
        if (node_probe(table, page_key(position_key(position), page), &node))
            for (const Edge *edge = node.edges; edge->action != NO_ACTION; edge++)
                if (edge->action == action)
                    return (uint64_t)edge->visits;
    return 0;
}

void searcher_inspect(const Searcher *searcher, const Position *position,
                      const SearchRequest *request, PositionReport *report) {
    report->score = ON_PATH(request->path, evaluate)(position, request->evaluation);
    report->winrate = best_play_chance(request->evaluation, position, report->score, 1);

    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    int count = ON_PATH(request->path, list_policy)(position, request->evaluation, actions, logits);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += exp(ldexp(logits[i], -LOGIT_BITS));

    Action legal[MAX_ACTIONS];
    report->action_count = legal_actions(position, legal);
    for (int i = 0; i < count; i++) {
        int index = 0;
        while (legal[index] != actions[i])
            index++;
        report->actions[index] = (ActionReport){
            .action = actions[i],
            .prior = exp(ldexp(logits[i], -LOGIT_BITS)) / sum,
            .visits = searcher ? visits_of(&searcher->table, position, actions[i], count) : 0};
    }
}
