#include "review/assessor.h"

#include "base/integer.h"
#include "rules/turns.h"
#include "search/win_kernel.h"

/* With more stacks than this the solver has no hope. */
enum { SOLVABLE_STACKS = 36 };

/* A turn within a line gets this part of a usual search, whose results are still in the table. */
enum { LINE_PARTS = 6 };

static Worth worth_of_score(int score) {
    return (Worth){score, score_is_win(score)    ? VERDICT_WIN
                          : score_is_loss(score) ? VERDICT_LOSS
                                                 : VERDICT_UNKNOWN};
}

static int proof_sign(Worth worth) {
    return (worth.proof == VERDICT_WIN) - (worth.proof == VERDICT_LOSS);
}

Worth worth_reversed(Worth worth) {
    if (worth.proof != VERDICT_UNKNOWN)
        worth.proof = worth.proof == VERDICT_WIN ? VERDICT_LOSS : VERDICT_WIN;
    return (Worth){-worth.score, worth.proof};
}

Worth worth_of_turn(const Position *before, Turn turn, Worth next) {
    Worth worth = position_after(before, turn).mover == before->mover ? next : worth_reversed(next);
    if (score_is_proved(worth.score))
        worth.score -= proof_sign(worth) * (turn.second == NO_ACTION ? 1 : 2);
    return worth;
}

bool worth_exceeds(Worth one, Worth other) {
    return one.proof != other.proof ? proof_sign(one) > proof_sign(other) : one.score > other.score;
}

int turns_to_win(Worth worth) {
    return score_is_win(worth.score) ? (score_distance(worth.score) + 3) / 4 : 0;
}

Position position_after(const Position *position, Turn turn) {
    Position after = *position;
    turn_play(&after, &turn, NULL);
    return after;
}

Turn winning_turn(const Position *position) {
    if (position->phase == PHASE_PLACE || position_is_over(position))
        return (Turn){NO_ACTION, NO_ACTION};
    return ON_PATH(CPU_AUTO, find_winning_turn)(position);
}

bool loses_by_next_turn(Colour colour, const Position *after) {
    Outcome outcome = position_outcome(after);
    if (outcome.ending != END_NONE)
        return outcome.winner != colour;
    return after->mover != colour && winning_turn(after).first != NO_ACTION;
}

typedef struct {
    const Position *position;
    Turn found;
} SafeSearch;

static void keep_if_safe(void *context, Turn turn) {
    SafeSearch *search = context;
    if (search->found.first != NO_ACTION)
        return;
    Position after = position_after(search->position, turn);
    if (!loses_by_next_turn(search->position->mover, &after))
        search->found = turn;
}

Turn safe_turn(const Position *position) {
    SafeSearch search = {.position = position};
    visit_legal_turns(position, keep_if_safe, &search);
    return search.found;
}

/* Rounds up, since a limit of 0 is none. */
static uint64_t scaled(uint64_t limit, int times, int parts) {
    uint64_t product = limit > UINT64_MAX / (uint64_t)times ? UINT64_MAX : limit * (uint64_t)times;
    return limit ? (product - 1) / (uint64_t)parts + 1 : 0;
}

Assessor assessor_scaled(const Assessor *assessor, int times, int parts) {
    Assessor other = *assessor;
    other.nodes = scaled(assessor->nodes, times, parts);
    other.time = (Micros)scaled((uint64_t)assessor->time, times, parts);
    return other;
}

/* No search takes more than half of the time that is left. */
static SearchRequest request_of(const Assessor *assessor) {
    Micros half = (assessor->deadline - clock_now()) / 2;
    Micros most = half > 0 ? half : 1;
    return (SearchRequest){.budget = budget_fixed(assessor->time < most ? assessor->time : most),
                           .nodes = assessor->nodes,
                           .stops_at_proof = assessor->stops_at_proof,
                           .stop = assessor->stop,
                           .poll = assessor->poll,
                           .context = assessor->context,
                           .evaluation = assessor->evaluation};
}

int assessor_search(const Assessor *assessor, const Position *position, int wanted,
                    Assessment *found) {
    Turn win = winning_turn(position);
    if (wanted == 1 && win.first != NO_ACTION) {
        *found = (Assessment){worth_of_turn(position, win, worth_of_score(-SCORE_WIN)), win};
        return 1;
    }
    SearchRequest request = request_of(assessor);
    request.lines = wanted;
    SearchReport report;
    searcher_think(assessor->searcher, position, &request, &report);
    for (int i = 0; i < report.line_count; i++)
        found[i] = (Assessment){worth_of_score(report.lines[i].score), report.lines[i].turns[0]};
    return report.line_count;
}

bool assessor_solve(const Assessor *assessor, const Position *position, Assessment *found) {
    if (found->worth.proof != VERDICT_UNKNOWN)
        return true;
    if (set_size(position_occupied(position)) > SOLVABLE_STACKS)
        return false;
    SearchRequest request = request_of(assessor);
    Solution solution = searcher_solve(assessor->searcher, position, &request);
    if (solution.verdict == VERDICT_WIN)
        *found = (Assessment){{int_max(found->worth.score, 0), VERDICT_WIN}, solution.turn};
    if (solution.verdict == VERDICT_LOSS)
        found->worth = (Worth){int_min(found->worth.score, 0), VERDICT_LOSS};
    return solution.verdict != VERDICT_UNKNOWN;
}

Assessment assessor_assess(const Assessor *assessor, const Position *position) {
    Outcome outcome = position_outcome(position);
    Assessment found = {
        .worth = worth_of_score(outcome.winner == position->mover ? SCORE_WIN : -SCORE_WIN)};
    if (outcome.ending == END_NONE) {
        assessor_search(assessor, position, 1, &found);
        assessor_solve(assessor, position, &found);
    }
    return found;
}

/* The search finds the quickest win and the longest defence. The solver reaches further, and finds
 * the winner's turn where the search cannot. */
bool assessor_play_proof(const Assessor *assessor, const Position *position, Assessment known,
                         Continuation *line) {
    Assessor quick = assessor_scaled(assessor, 1, LINE_PARTS);
    Position next = *position;
    Colour winner = known.worth.proof == VERDICT_WIN ? next.mover : opponent(next.mover);
    for (line->count = 0; !position_is_over(&next); line->count++) {
        if (line->count == MAX_LINE_TURNS)
            return false;
        if (line->count > 0)
            assessor_search(&quick, &next, 1, &known);
        if (next.mover == winner && !assessor_solve(assessor, &next, &known))
            return false;
        turn_play(&next, &known.best, NULL);
        line->turns[line->count] = known.best;
    }
    return position_outcome(&next).winner == winner;
}

Continuation assessor_play_on(const Assessor *assessor, const Position *position, Turn first,
                              int length) {
    Assessor quick = assessor_scaled(assessor, 1, LINE_PARTS);
    Assessment known = {.best = first};
    Position next = *position;
    Continuation line = {0};
    for (; line.count < length; line.count++) {
        if (line.count > 0)
            assessor_search(&quick, &next, 1, &known);
        turn_play(&next, &known.best, NULL);
        if (position_is_over(&next))
            break;
        line.turns[line.count] = known.best;
    }
    return line;
}
