#include "review/review.h"

#include <math.h>

/* The least winning chance, in percentage points, that a turn gives up to earn each mark. */
enum { INACCURACY_POINTS = 10, MISTAKE_POINTS = 20, BLUNDER_POINTS = 30 };

/* With more stacks than this the solver has no hope, and the search gets its share of the time. */
enum { SOLVABLE_STACKS = 36, SOLVER_SHARE = 3 };

/* How many times its share of the time a position gets if the turn played there is proved to lose.
 */
enum { CLOSER_LOOK = 4 };

/* Certainty is kept for proofs. */
#define LEAST_CHANCE 0.01

static const Worth WON = {1, VERDICT_WIN};
static const Worth LOST = {0, VERDICT_LOSS};

const char *mark_name(Mark mark) {
    static const char *const NAMES[MARKS] = {"none",    "inaccuracy", "mistake",
                                             "blunder", "missed_win", "thrown_win"};
    return NAMES[mark];
}

Mark mark_for(Worth before, Worth after) {
    if (before.proof == VERDICT_WIN && after.proof == VERDICT_LOSS)
        return MARK_THROWN_WIN;
    if (before.proof == VERDICT_WIN && after.proof == VERDICT_UNKNOWN)
        return MARK_MISSED_WIN;
    long points = lround(100 * before.chance) - lround(100 * after.chance);
    return points >= BLUNDER_POINTS      ? MARK_BLUNDER
           : points >= MISTAKE_POINTS    ? MARK_MISTAKE
           : points >= INACCURACY_POINTS ? MARK_INACCURACY
                                         : MARK_NONE;
}

static Worth worth_of_score(int score) {
    if (score_is_proved(score))
        return score_is_win(score) ? WON : LOST;
    double chance = fmin(fmax(score_winrate(score), LEAST_CHANCE), 1 - LEAST_CHANCE);
    return (Worth){chance, VERDICT_UNKNOWN};
}

static Worth worth_to(Colour colour, const Position *position, Worth to_mover) {
    if (colour == position->mover)
        return to_mover;
    if (to_mover.proof != VERDICT_UNKNOWN)
        return to_mover.proof == VERDICT_WIN ? LOST : WON;
    return (Worth){1 - to_mover.chance, VERDICT_UNKNOWN};
}

/* Starts from an empty table, so that no position profits from the search of another. */
static Assessment assess(const Reviewer *reviewer, const Position *position, Micros time) {
    Outcome outcome = position_outcome(position);
    if (outcome.ending != END_NONE)
        return (Assessment){.worth = outcome.winner == position->mover ? WON : LOST};

    bool solvable =
        position->phase != PHASE_PLACE && set_size(position_occupied(position)) <= SOLVABLE_STACKS;
    Micros solver_time = solvable ? time / SOLVER_SHARE : 0;
    SearchRequest request = {.budget = budget_fixed(time - solver_time), .nodes = reviewer->nodes};
    SearchReport report;
    searcher_forget(reviewer->searcher);
    searcher_think(reviewer->searcher, position, &request, &report);
    Assessment found = {worth_of_score(report.lines[0].score), report.lines[0].turns[0]};
    if (!solvable || found.worth.proof != VERDICT_UNKNOWN)
        return found;

    request.budget = budget_fixed(solver_time);
    Solution solution = searcher_solve(reviewer->searcher, position, &request);
    if (solution.verdict == VERDICT_WIN)
        return (Assessment){WON, solution.turn};
    if (solution.verdict == VERDICT_LOSS)
        found.worth = LOST;
    return found;
}

/* A position, with what was found out about it and in how much time. */
typedef struct {
    Position position;
    Assessment assessment;
    Micros time;
} AssessedPosition;

static ReviewedTurn faultless(Turn played, Worth worth) {
    return (ReviewedTurn){.played = played, .best = played, .before = worth, .after = worth};
}

/* That the turns which were tried lose does not prove that all do. */
static ReviewedTurn unbettered(Turn played, Worth left) {
    ReviewedTurn reviewed = faultless(played, left);
    if (left.proof == VERDICT_LOSS)
        reviewed.before = (Worth){LEAST_CHANCE, VERDICT_UNKNOWN};
    return reviewed;
}

/* Searches of successive positions see to different depths, and their scores differ by noise alone.
 * So the best turn is measured just as the played one is: by the position that it leaves, searched
 * for the same time. Only a proof is taken from the position before. */
static ReviewedTurn review_turn(const Reviewer *reviewer, const AssessedPosition *before,
                                Turn played, const AssessedPosition *after) {
    Colour mover = before->position.mover;
    Verdict proof = before->assessment.worth.proof;
    Worth left = worth_to(mover, &after->position, after->assessment.worth);
    if (proof == VERDICT_LOSS || left.proof == VERDICT_WIN)
        return faultless(played, proof == VERDICT_LOSS ? LOST : WON);

    Turn best = before->assessment.best;
    if (after->position.mover == mover)
        best.second = NO_ACTION; /* half a turn is compared with half a turn */
    Position other = before->position;
    turn_play(&other, &best, NULL);
    if (position_equal(&other, &after->position))
        return proof == VERDICT_WIN ? faultless(played, WON) : unbettered(played, left);

    Worth offered = proof == VERDICT_WIN
                        ? WON
                        : worth_to(mover, &other, assess(reviewer, &other, after->time).worth);
    if (offered.chance <= left.chance)
        return unbettered(played, left);
    return (ReviewedTurn){played, best, offered, left, mark_for(offered, left)};
}

/* An even share of what is left until `deadline`, with two searches for each turn to come. */
static Micros time_for_search(const Reviewer *reviewer, Micros deadline, int turns_left) {
    if (!reviewer->time)
        return 0;
    Micros share = (deadline - clock_now()) / (turns_left ? 2 * turns_left : 1);
    return share > MILLISECOND ? share : MILLISECOND;
}

static void show_progress(const Reviewer *reviewer, int done, int total) {
    if (reviewer->on_progress)
        reviewer->on_progress(done, total);
}

/* Goes backwards, so that earlier turns get the later ones' proofs, and the time that those save.
 */
void review_game(const Reviewer *reviewer, const Record *record, Review *review) {
    const Game *game = &record->game;
    int count = game->step_count;
    Micros deadline = clock_now() + reviewer->time;
    show_progress(reviewer, 0, count + 1);
    AssessedPosition after = {.position = game->position,
                              .time = time_for_search(reviewer, deadline, count)};
    after.assessment = assess(reviewer, &after.position, after.time);
    review->record = record;
    review->last = after.assessment;
    for (int i = count - 1; i >= 0; i--) {
        show_progress(reviewer, count - i, count + 1);
        AssessedPosition before = {0};
        position_restore(&before.position, &game->steps[i].before);
        Worth left = worth_to(before.position.mover, &after.position, after.assessment.worth);
        int shares = left.proof == VERDICT_LOSS ? i / CLOSER_LOOK + 1 : i + 1;
        before.time = time_for_search(reviewer, deadline, shares);
        before.assessment = assess(reviewer, &before.position, before.time);
        review->turns[i] = review_turn(reviewer, &before, game->steps[i].turn, &after);
        if (review->turns[i].before.proof == VERDICT_WIN)
            before.assessment.worth = WON;
        after = before;
    }
    show_progress(reviewer, count + 1, count + 1);
}
