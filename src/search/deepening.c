#include "search/deepening.h"

#include "base/integer.h"
#include "search/alphabeta_kernel.h"
#include "search/mcts/mcts_kernel.h"
#include "search/win_kernel.h"

enum { FIRST_ASPIRING_DEPTH = 4 };

/* Percentages of a turn's time. An iteration takes about half as long as all before it, so the last
 * must begin early. Once the result is proved, only its distance is left to find. */
enum { TIME_WHILE_OPEN = 63, TIME_ONCE_PROVED = 15 };

/* Aspiration windows: searches in a narrow window around the last score, and widens it until the
 * score is inside. */
static void search_line(Worker *worker, int depth, const Line *last) {
    AlphaBeta *alphabeta = ON_PATH(worker->job->request.path, alphabeta);
    int width = int_max(worker->job->tuning.aspiration_window, 2);
    bool aspiring = last && depth >= FIRST_ASPIRING_DEPTH && !score_is_proved(last->score);
    int alpha = aspiring ? last->score - width : -SCORE_INFINITE;
    int beta = aspiring ? last->score + width : SCORE_INFINITE;
    for (;; width *= 2) {
        int score = alphabeta(worker, depth, alpha, beta);
        if (worker->stopped)
            return;
        bool proved = score_is_proved(score) || width > SCORE_ESTIMATE_MAX;
        if (score >= beta)
            beta = proved ? SCORE_INFINITE : score + width;
        else if (score <= alpha && alpha > -SCORE_INFINITE)
            alpha = proved ? -SCORE_INFINITE : score - width;
        else
            return;
    }
}

/* No deeper search can find a quicker win or a slower loss. */
static bool is_settled(const SearchReport *report, int depth) {
    for (int i = 0; i < report->line_count; i++)
        if (!score_is_proved(report->lines[i].score) ||
            score_distance(report->lines[i].score) > depth)
            return false;
    return true;
}

bool win_at_once(Worker *worker) {
    const SearchJob *job = worker->job;
    Turn turn = ON_PATH(job->request.path, find_winning_turn)(&job->root);
    if (turn.first == NO_ACTION || !worker_may_play(worker, turn.first, turn.second))
        return false;
    int actions = turn.second == NO_ACTION ? 1 : 2;
    worker->report.lines[0] =
        (Line){.score = SCORE_WIN - actions, .depth = actions, .turn_count = 1, .turns = {turn}};
    worker->report.line_count = 1;
    return true;
}

static void deepen_alphabeta(Worker *worker, int wanted) {
    SearchReport *report = &worker->report;
    for (int depth = 1; depth <= worker->job->request.depth; depth++) {
        find_lines(worker, search_line, depth, wanted);
        if (report->line_count == 0)
            return;
        worker_publish(worker);
        bool proved = score_is_proved(report->lines[0].score);
        if (is_settled(report, depth) ||
            !worker_has_time(worker, proved ? TIME_ONCE_PROVED : TIME_WHILE_OPEN))
            return;
    }
}

/* Returns whether every line is proved. */
static bool deepen_tree(Worker *worker, int wanted) {
    for (int depth = 1; depth <= MAX_DEPTH && !worker->stopped; depth++) {
        find_lines(worker, ON_PATH(worker->job->request.path, grow_line), depth, wanted);
        if (worker->report.line_count == 0)
            return false;
        worker_publish(worker);
        if (is_settled(&worker->report, MAX_PLY))
            return true;
    }
    return false;
}

/* The tree takes the first proof that it finds. If the end is near, alpha-beta soon finds the
 * quickest win, or the slowest loss. */
static void measure_proofs(Worker *worker, int wanted) {
    SearchReport *report = &worker->report;
    SearchReport proved = *report;
    report->line_count = 0;
    for (int depth = 1; depth <= MAX_DEPTH && !worker_has_spent(worker, TIME_ONCE_PROVED);
         depth++) {
        find_lines(worker, search_line, depth, wanted);
        if (worker->stopped || report->line_count == 0)
            break;
        if (is_settled(report, depth) && (score_is_loss(report->lines[0].score) ||
                                          report->lines[0].score >= proved.lines[0].score)) {
            for (int i = 0; i < report->line_count; i++)
                report->lines[i].depth = int_max(depth, proved.lines[0].depth);
            worker_publish(worker);
            return;
        }
    }
    *report = proved;
}

/* Alpha-beta keeps a search to a depth, and what is all but over. */
static bool suits_tree(const SearchJob *job) {
    Entry entry;
    return job->tuning.uses_tree && job->request.depth == MAX_DEPTH &&
           !(table_probe(job->table, position_key(&job->root), &entry) && entry_proves(entry)) &&
           ON_PATH(job->request.path, find_winning_turn)(&job->root).first == NO_ACTION;
}

void deepen(Worker *worker) {
    bool helper = worker->index > 0;
    int wanted = helper ? 1 : worker->job->request.lines;
    /* Pruning could pass over a win in this turn. */
    if (!helper && wanted == 1 && win_at_once(worker)) {
        worker_publish(worker);
    } else if (!suits_tree(worker->job)) {
        deepen_alphabeta(worker, wanted);
    } else if (helper) {
        deepen_tree(worker, wanted);
        worker->report.line_count = 0; /* all that it knows is in the tree */
    } else if (deepen_tree(worker, wanted)) {
        measure_proofs(worker, wanted);
    }
}
