#include "search/worker.h"

/* Any of the first nodes may wait milliseconds for a fresh huge page, so the checks start dense. */
enum { MOST_NODES_PER_CHECK = 32, NODES_TO_SLACKEN = 32 };

void worker_begin(Worker *worker, SearchJob *job) {
    worker->job = job;
    worker->stopped = false;
    worker->nodes_granted = 0;
    worker->nodes_left = 0;
    worker->report.line_count = 0;
}

/* The tree search can stop at any moment, so it stops at the aim. Placing must finish a depth. */
static bool is_out_of_time(const SearchJob *job) {
    Budget budget = job->request.budget;
    Micros limit = budget.aim && job->root.phase != PHASE_PLACE ? budget.aim : budget.most;
    return limit && clock_now() - job->request.started >= limit;
}

static bool limit_reached(const SearchJob *job, uint64_t nodes) {
    const SearchRequest *request = &job->request;
    return atomic_load_explicit(&job->finished, memory_order_relaxed) ||
           (request->stop && atomic_load_explicit(request->stop, memory_order_relaxed)) ||
           (request->nodes && nodes >= request->nodes) || is_out_of_time(job);
}

void worker_check_in(Worker *worker) {
    SearchJob *job = worker->job;
    uint64_t searched = (uint64_t)(worker->nodes_granted - worker->nodes_left);
    uint64_t nodes =
        atomic_fetch_add_explicit(&job->nodes, searched, memory_order_relaxed) + searched;
    worker->report.nodes = nodes;
    if (worker->index == 0)
        table_grow(job->table, searched * (uint64_t)job->threads);
    if (worker->index == 0 && job->request.poll)
        job->request.poll(job->request.context);
    if (limit_reached(job, nodes))
        worker->stopped = true;
    uint64_t grant = nodes / NODES_TO_SLACKEN + 1;
    if (job->request.nodes > nodes && job->request.nodes - nodes < grant)
        grant = job->request.nodes - nodes;
    worker->nodes_granted = grant < MOST_NODES_PER_CHECK ? (int)grant : MOST_NODES_PER_CHECK;
    worker->nodes_left = worker->nodes_granted;
}

bool worker_may_play(const Worker *worker, Action first, Action second) {
    const SearchRequest *request = &worker->job->request;
    for (const Turn *turn = request->only; turn < request->only + request->only_count; turn++)
        if (turn->first == first && (!second || !turn->second || turn->second == second))
            return true;
    return request->only_count == 0;
}

bool worker_excludes(const Worker *worker, const Position *position, Action first, Action action) {
    if (!worker_may_play(worker, first ? first : action, first ? action : NO_ACTION))
        return true;
    if (worker->excluded_count == 0)
        return false;
    Position child = *position;
    action_play(&child, action);
    if (child.mover == position->mover) {
        Action seconds[MAX_ACTIONS];
        int count = legal_actions(&child, seconds);
        while (count > 0 && worker_excludes(worker, &child, action, seconds[count - 1]))
            count--;
        return count == 0;
    }
    for (int i = 0; i < worker->excluded_count; i++)
        if (worker->excluded[i] == child.stacks_key)
            return true;
    return false;
}

uint64_t worker_exclusions_key(const Worker *worker) {
    const SearchRequest *request = &worker->job->request;
    uint64_t key = 0;
    for (const Turn *turn = request->only; turn < request->only + request->only_count; turn++)
        key = random_mix(key + ((uint64_t)turn->first << 16 | turn->second));
    for (int i = 0; i < worker->excluded_count; i++)
        key ^= random_mix(worker->excluded[i]);
    return key;
}

void report_chances(SearchReport *report, const Position *position, const SearchRequest *request) {
    for (Line *line = report->lines; line < report->lines + report->line_count; line++) {
        line->winrate = best_play_chance(request->evaluation, position, line->score,
                                         report->nodes / (uint64_t)report->line_count);
        line->practical = request->practical_rating
                              ? practical_chance(request->evaluation, position, line->score,
                                                 request->practical_rating)
                              : line->winrate;
    }
}

void worker_publish(Worker *worker) {
    const SearchRequest *request = &worker->job->request;
    worker_check_in(worker);
    if (worker->index > 0 || !request->on_report)
        return;
    report_chances(&worker->report, &worker->job->root, request);
    request->on_report(request->context, &worker->report);
}

bool worker_has_time(const Worker *worker, int percentage) {
    const SearchRequest *request = &worker->job->request;
    return !worker->stopped &&
           (request->budget.aim >= request->budget.most ||
            clock_now() - request->started < request->budget.aim / 100 * percentage);
}
