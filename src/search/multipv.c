/* The search goes in rounds, each with twice the work of the last; a line's `depth` counts them. A
 * round finds the lines in turn, by searching without the turns of those before. The tree search
 * works on a line until it has a proof, and from then on the exact search does. */
#include "search/multipv.h"

#include "base/integer.h"
#include "search/exact_kernel.h"
#include "search/mcts/mcts_kernel.h"

#include <string.h>

enum { ACTIONS_PER_TURN = 2 };

typedef struct {
    Line line;
    uint64_t exclusions; /* the key of the turns that it was searched without */
    int at_least;        /* the game cannot be forced to end in fewer actions */
} Candidate;

static bool is_exact(const Candidate *candidate) {
    return candidate->at_least >= score_distance(candidate->line.score);
}

/* Lengthens the horizon one action at a time. So the first win that it finds is the quickest, and
 * until it finds one, the line's turn is the longest defence known. */
static void search_for_win(Worker *worker, Candidate *candidate, bool by_mover, int longest,
                           int64_t nodes) {
    const SearchJob *job = worker->job;
    Line *line = &candidate->line;
    ExactSearch search = {.winner = by_mover ? job->root.mover : opponent(job->root.mover),
                          .nodes_left = nodes,
                          .turn = line->turns[0]};
    for (; candidate->at_least <= longest; candidate->at_least++) {
        search.horizon = candidate->at_least;
        int length = ON_PATH(job->request.path, search_exactly)(worker, &search);
        if (search.gave_up)
            return;
        line->turns[0] = search.turn;
        if (length <= search.horizon) {
            line->score = by_mover ? SCORE_WIN - length : length - SCORE_WIN;
            return;
        }
    }
}

/* Wins at once, on either side, cost no nodes, so no limit makes it overlook one. */
static bool search_afresh(Worker *worker, Candidate *candidate, int64_t visits) {
    *candidate = (Candidate){.exclusions = worker_exclusions_key(worker)};
    Line *line = &candidate->line;
    search_for_win(worker, candidate, true, ACTIONS_PER_TURN, 0);
    if (score_is_win(line->score))
        return true;
    if (!ON_PATH(worker->job->request.path, search_tree)(worker, visits, line))
        return false;
    candidate->at_least = 0;
    if (!score_is_win(line->score))
        search_for_win(worker, candidate, false, 2 * ACTIONS_PER_TURN, 0);
    return true;
}

/* Returns false if no turn is left. */
static bool search_line(Worker *worker, Candidate *candidate, int depth) {
    const SearchRequest *request = &worker->job->request;
    int64_t work = INT64_C(1) << int_min(depth + 1, MAX_VISITS_LOG2);
    Line *line = &candidate->line;
    const Line last = *line;
    bool afresh =
        !score_is_proved(line->score) || candidate->exclusions != worker_exclusions_key(worker);
    if (afresh && !search_afresh(worker, candidate, work))
        return false;
    if (score_is_proved(line->score) && !request->stops_at_proof && worker->index == 0)
        search_for_win(worker, candidate, score_is_win(line->score),
                       score_distance(line->score) - 1, work);
    if (afresh || line->score != last.score || memcmp(line->turns, last.turns, sizeof(Turn)) != 0)
        ON_PATH(request->path, extend_line)(worker, line);
    line->depth = depth;
    return true;
}

static uint64_t stacks_after(const Worker *worker, const Candidate *candidate) {
    Position position = worker->job->root;
    Turn turn = candidate->line.turns[0];
    turn_play(&position, &turn, NULL);
    return position.stacks_key;
}

/* Renews the candidates, and returns how many there are now. If it is stopped, the later ones are
 * from the round before. */
static int search_round(Worker *worker, Candidate *candidates, int count, int wanted, int depth) {
    for (int rank = 0; rank < wanted && (rank == 0 || !worker->stopped); rank++) {
        worker->excluded_count = rank;
        Candidate renewed = candidates[rank];
        if (!search_line(worker, &renewed, depth) || (rank > 0 && worker->stopped))
            break;
        worker->excluded[rank] = stacks_after(worker, &renewed);
        for (int later = rank + 1; later < count; later++)
            if (stacks_after(worker, &candidates[later]) == worker->excluded[rank])
                candidates[later] = candidates[rank];
        candidates[rank] = renewed;
        count = int_max(count, rank + 1);
    }
    return count;
}

/* A loss was proved for all the turns of later lines too, whatever their own searches think. */
static bool overtakes(const Line *later, const Line *earlier) {
    return later->score > earlier->score && !score_is_loss(earlier->score) &&
           (later->depth >= earlier->depth || score_is_win(later->score));
}

static void report_lines(SearchReport *report, const Candidate *candidates, int count) {
    for (int i = 0; i < count; i++) {
        int order = i;
        for (; order > 0 && overtakes(&candidates[i].line, &report->lines[order - 1]); order--)
            report->lines[order] = report->lines[order - 1];
        report->lines[order] = candidates[i].line;
    }
    report->line_count = count;
}

void search_lines(Worker *worker) {
    const SearchRequest *request = &worker->job->request;
    bool helper = worker->index > 0; /* it only feeds the tree */
    Candidate candidates[MAX_LINES] = {0};
    int count = 0;
    for (int depth = 1; depth <= request->depth; depth++) {
        count = search_round(worker, candidates, count, helper ? 1 : request->lines, depth);
        report_lines(&worker->report, candidates, count);
        worker_publish(worker);
        bool settled = true;
        for (int i = 0; i < count; i++)
            settled &= score_is_proved(candidates[i].line.score) &&
                       (helper || request->stops_at_proof || is_exact(&candidates[i]));
        if (settled || worker->stopped)
            return;
    }
}
