#include "review/probe.h"

#include "base/integer.h"

#include <math.h>

/* With more stacks than this the solver has no hope. */
enum { SOLVABLE_STACKS = 36 };

/* A turn within a line gets this part of a usual search, whose results are still in the table. */
enum { LINE_PARTS = 6 };

Worth worth_estimated(int percent) {
    return (Worth){int_clamp(percent, 1, 99), VERDICT_UNKNOWN};
}

Worth worth_to(Colour colour, Colour mover, Worth to_mover) {
    if (colour == mover)
        return to_mover;
    if (to_mover.proof != VERDICT_UNKNOWN)
        return to_mover.proof == VERDICT_WIN ? LOST : WON;
    return worth_estimated(100 - to_mover.percent);
}

static Worth worth_of_line(const Line *line) {
    if (score_is_proved(line->score))
        return score_is_win(line->score) ? WON : LOST;
    return worth_estimated((int)lround(100 * line->winrate));
}

/* Rounds up, since a limit of 0 is none. */
static uint64_t scaled(uint64_t limit, int times, int parts) {
    uint64_t product = limit > UINT64_MAX / (uint64_t)times ? UINT64_MAX : limit * (uint64_t)times;
    return limit ? (product - 1) / (uint64_t)parts + 1 : 0;
}

Probe probe_scaled(const Probe *probe, int times, int parts) {
    Probe other = *probe;
    other.nodes = scaled(probe->nodes, times, parts);
    other.time = (Micros)scaled((uint64_t)probe->time, times, parts);
    return other;
}

/* No search takes more than half of the time that is left. */
static SearchRequest request_of(const Probe *probe) {
    Micros half = (probe->deadline - clock_now()) / 2;
    Micros most = half > 0 ? half : 1;
    return (SearchRequest){.budget = budget_fixed(probe->time < most ? probe->time : most),
                           .nodes = probe->nodes,
                           .stop = probe->stop,
                           .poll = probe->poll,
                           .context = probe->context,
                           .evaluation = probe->evaluation};
}

int probe_search(const Probe *probe, const Position *position, int wanted, Assessment *found) {
    SearchRequest request = request_of(probe);
    request.lines = wanted;
    SearchReport report;
    searcher_think(probe->searcher, position, &request, &report);
    for (int i = 0; i < report.line_count; i++)
        found[i] = (Assessment){worth_of_line(&report.lines[i]), report.lines[i].turns[0]};
    return report.line_count;
}

bool probe_solve(const Probe *probe, const Position *position, Assessment *found) {
    if (found->worth.proof != VERDICT_UNKNOWN)
        return true;
    if (set_size(position_occupied(position)) > SOLVABLE_STACKS)
        return false;
    SearchRequest request = request_of(probe);
    Solution solution = searcher_solve(probe->searcher, position, &request);
    if (solution.verdict == VERDICT_WIN)
        *found = (Assessment){WON, solution.turn};
    if (solution.verdict == VERDICT_LOSS)
        found->worth = LOST;
    return solution.verdict != VERDICT_UNKNOWN;
}

Assessment probe_assess(const Probe *probe, const Position *position) {
    Outcome outcome = position_outcome(position);
    if (outcome.ending != END_NONE)
        return (Assessment){.worth = outcome.winner == position->mover ? WON : LOST};
    Assessment found;
    probe_search(probe, position, 1, &found);
    probe_solve(probe, position, &found);
    return found;
}

/* The search finds the quickest win and the longest defence. The solver reaches further, and finds
 * the winner's turn where the search cannot. False if neither does. */
static bool play_out_proof(const Probe *probe, Position position, Assessment known,
                           Continuation *line) {
    Probe quick = probe_scaled(probe, 1, LINE_PARTS);
    Colour winner = known.worth.proof == VERDICT_WIN ? position.mover : opponent(position.mover);
    while (!position_is_over(&position)) {
        if (line->count == MAX_LINE_TURNS)
            return false;
        if (line->count > 0)
            probe_search(&quick, &position, 1, &known);
        if (position.mover == winner && !probe_solve(probe, &position, &known))
            return false;
        turn_play(&position, &known.best, NULL);
        line->turns[line->count++] = known.best;
    }
    return position_outcome(&position).winner == winner;
}

Continuation probe_play_out(const Probe *probe, const Position *position, Assessment known,
                            int length) {
    Continuation line = {0};
    if (known.worth.proof != VERDICT_UNKNOWN && play_out_proof(probe, *position, known, &line))
        return line;
    Probe quick = probe_scaled(probe, 1, LINE_PARTS);
    Position next = *position;
    for (line.count = 0; line.count < length; line.count++) {
        if (line.count > 0)
            probe_search(&quick, &next, 1, &known);
        turn_play(&next, &known.best, NULL);
        if (position_is_over(&next))
            break;
        line.turns[line.count] = known.best;
    }
    return line;
}
