#include "search/lines.h"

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

void find_lines(Worker *worker, SearchLine *search_line, int depth, int wanted) {
    SearchReport *report = &worker->report;
    Line lines[MAX_LINES];
    int count = 0;
    for (worker->taken_count = 0; count < wanted; count++) {
        worker->must_finish = worker->index == 0 && report->line_count == 0 && count == 0;
        worker->choice.length = 0;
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
