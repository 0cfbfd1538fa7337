#include "search/deepening.h"

#include "base/integer.h"
#include "search/alphabeta_kernel.h"
#include "search/win_kernel.h"

enum { FIRST_ASPIRING_DEPTH = 4 };

/* Percentages of a turn's time. Once the result is proved, only its distance is left to find. */
enum { TIME_WHILE_OPEN = 95, TIME_ONCE_PROVED = 20 };

/* Cuts the worker's choice into whole turns. */
static Line line_of_choice(const Worker *worker, int depth) {
    Line line = {.score = worker->choice_score, .depth = depth};
    Position position = worker->job->root;
    Action first = NO_ACTION;
    for (int i = 0; i < worker->choice.length && line.turn_count < MAX_LINE_TURNS; i++) {
        Action action = worker->choice.actions[i];
        Colour mover = position.mover;
        action_play(&position, action);
        if (position.mover == mover) {
            first = action;
            continue;
        }
        line.turns[line.turn_count++] = first ? (Turn){first, action} : (Turn){action, NO_ACTION};
        first = NO_ACTION;
    }
    return line;
}

static uint64_t key_after(const SearchJob *job, const Line *line) {
    Position position = job->root;
    action_play(&position, line->turns[0].first);
    if (line->turns[0].second != NO_ACTION)
        action_play(&position, line->turns[0].second);
    return position.stacks_key;
}

/* Aspiration windows: searches in a narrow window around the last score, and widens it until the
 * score is inside. */
static void search_line(Worker *worker, int depth, const Line *last) {
    AlphaBeta *alphabeta = ON_PATH(worker->job->request.path, alphabeta);
    int width = int_max(worker->job->tuning.aspiration_window, 2);
    bool aspiring = last && depth >= FIRST_ASPIRING_DEPTH && !score_is_proved(last->score);
    int alpha = aspiring ? last->score - width : -SCORE_INFINITE;
    int beta = aspiring ? last->score + width : SCORE_INFINITE;
    worker->choice.length = 0;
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

/* Keeps the lines in order of score, and of arrival among equals. */
static void insert_line(Line *lines, int count, const Line *line) {
    for (; count > 0 && lines[count - 1].score < line->score; count--)
        lines[count] = lines[count - 1];
    lines[count] = *line;
}

/* A turn found in a search that was cut short has beaten the last best, or is that turn, seen
 * deeper. But its loss is not the position's, as other turns had no hearing. */
static void promote(Worker *worker, const Line *line) {
    SearchReport *report = &worker->report;
    if (report->line_count == 0 || score_is_loss(line->score) ||
        (score_is_win(report->lines[0].score) && line->score < report->lines[0].score))
        return;
    uint64_t key = key_after(worker->job, line);
    int index = 0;
    while (index < report->line_count - 1 && key_after(worker->job, &report->lines[index]) != key)
        index++;
    memmove(report->lines + 1, report->lines, (size_t)index * sizeof *line);
    report->lines[0] = *line;
}

/* Finds each line in turn, by searching without the turns that have one already. */
static void iterate(Worker *worker, int depth, int wanted) {
    SearchReport *report = &worker->report;
    Line lines[MAX_LINES];
    int count = 0;
    for (worker->taken_count = 0; count < wanted; count++) {
        worker->must_finish = worker->index == 0 && report->line_count == 0 && count == 0;
        search_line(worker, depth, count < report->line_count ? &report->lines[count] : NULL);
        worker->must_finish = false;
        if (worker->choice.length == 0 || (worker->stopped && count > 0))
            break;
        Line line = line_of_choice(worker, depth);
        if (worker->stopped) {
            promote(worker, &line);
            return;
        }
        worker->taken[worker->taken_count++] = key_after(worker->job, &line);
        insert_line(lines, count, &line);
    }
    if (count == 0)
        return;
    if (worker->stopped && report->line_count > count) {
        promote(worker, &lines[0]);
        return;
    }
    /* A proof stands, even if the table has lost it since. */
    if (wanted == 1 && report->line_count && score_is_win(report->lines[0].score) &&
        lines[0].score < report->lines[0].score) {
        report->lines[0].depth = depth;
        return;
    }
    memcpy(report->lines, lines, (size_t)count * sizeof *lines);
    report->line_count = count;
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
    worker->report.lines[0] = (Line){SCORE_WIN - actions, actions, 1, {turn}};
    worker->report.line_count = 1;
    return true;
}

void deepen(Worker *worker) {
    const SearchRequest *request = &worker->job->request;
    SearchReport *report = &worker->report;
    int wanted = worker->index == 0 ? request->lines : 1;
    /* Pruning could pass over a win in this turn. */
    if (worker->index == 0 && wanted == 1 && win_at_once(worker)) {
        worker_publish(worker);
        return;
    }
    for (int depth = 1; depth <= request->depth; depth++) {
        iterate(worker, depth, wanted);
        if (report->line_count == 0)
            return;
        worker_publish(worker);
        bool proved = score_is_proved(report->lines[0].score);
        if (is_settled(report, depth) ||
            !worker_has_time(worker, proved ? TIME_ONCE_PROVED : TIME_WHILE_OPEN))
            return;
    }
}
