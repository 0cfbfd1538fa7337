#include "review/puzzle.h"

#include "rules/turns.h"
#include "search/levels.h"

#include <math.h>

enum { FEWEST_TURNS = 2, MOST_TURNS = 4, MOST_WINNERS = MAX_ALTERNATIVES + 1 };

/* Of so many legal turns, at most one wins. */
enum { TURNS_PER_WINNER = 6 };

/* The part of a search that each step is given. */
enum { FIRST_LOOK_PARTS = 32, SOLVER_PARTS = 8, EACH_TURN_PARTS = 50, BEST_TURNS_PARTS = 2 };

/* Scores. Below FAR_BEHIND no quick win is sought. A turn above PROMISING may well win too. */
enum { FAR_BEHIND = -150, PROMISING = 100 };

/* Each level tries so many times. A rating lies at most MARGIN outside those of the levels. */
enum { TRIES = 12, MARGIN = 200, RATING_STEP = 10 };

typedef struct {
    const Assessor *assessor;
    const Position *position;
    Puzzle *puzzle;
    uint64_t winners[MOST_WINNERS]; /* the keys of the positions after the first turns that win */
    int legal_turns;
    bool spoilt; /* too many turns win, or may win */
} Candidate;

static bool is_winner(const Candidate *candidate, const Position *after) {
    for (int i = 0; i <= candidate->puzzle->alternative_count; i++)
        if (candidate->winners[i] == position_key(after))
            return true;
    return false;
}

static void add_winner(Candidate *candidate, Turn turn, const Position *after) {
    Puzzle *puzzle = candidate->puzzle;
    if (is_winner(candidate, after))
        return;
    if (puzzle->alternative_count == MAX_ALTERNATIVES) {
        candidate->spoilt = true;
        return;
    }
    puzzle->alternatives[puzzle->alternative_count++] = turn;
    candidate->winners[puzzle->alternative_count] = position_key(after);
}

/* The result for the side that has just moved, as far as the solver can tell. */
static Verdict verdict_after(const Assessor *assessor, const Position *after) {
    Assessment reply = {0};
    if (position_is_over(after))
        reply = assessor_assess(assessor, after);
    assessor_solve(assessor, after, &reply);
    return worth_reversed(reply.worth).proof;
}

static bool find_quick_win(const Assessor *assessor, const Position *position, Assessment *win) {
    Assessor first_look = assessor_scaled(assessor, 1, FIRST_LOOK_PARTS);
    assessor_search(&first_look, position, 1, win);
    if (win->worth.score < FAR_BEHIND || turns_to_win(win->worth) == 1)
        return false;
    Assessor solver = assessor_scaled(assessor, 1, SOLVER_PARTS);
    if (!assessor_solve(&solver, position, win) || win->worth.proof != VERDICT_WIN)
        return false;
    if (turns_to_win(win->worth) != FEWEST_TURNS)
        assessor_search(assessor, position, 1, win);
    return turns_to_win(win->worth) >= FEWEST_TURNS && turns_to_win(win->worth) <= MOST_TURNS;
}

/* A turn that looks good and is not refuted would make the puzzle unfair. */
static void check_best_turns(Candidate *candidate) {
    Assessment lines[MOST_WINNERS + 1];
    Assessor shorter = assessor_scaled(candidate->assessor, 1, BEST_TURNS_PARTS);
    shorter.stops_at_proof = true;
    int count = assessor_search(&shorter, candidate->position, MOST_WINNERS + 1, lines);
    for (const Assessment *line = lines; line < lines + count && !candidate->spoilt; line++) {
        Position after = position_after(candidate->position, line->best);
        Verdict verdict = line->worth.proof;
        if (verdict == VERDICT_UNKNOWN)
            verdict = verdict_after(&shorter, &after);
        if (verdict == VERDICT_WIN)
            add_winner(candidate, line->best, &after);
        candidate->spoilt |= verdict == VERDICT_UNKNOWN && line->worth.score > PROMISING;
    }
}

static void check_turn(void *context, Turn turn) {
    Candidate *candidate = context;
    if (candidate->spoilt)
        return;
    Assessor brief = assessor_scaled(candidate->assessor, 1, EACH_TURN_PARTS);
    Position after = position_after(candidate->position, turn);
    candidate->legal_turns++;
    if (verdict_after(&brief, &after) == VERDICT_WIN)
        add_winner(candidate, turn, &after);
}

static bool few_turns_win(Candidate *candidate) {
    visit_legal_turns(candidate->position, check_turn, candidate);
    if (!candidate->spoilt)
        check_best_turns(candidate);
    return !candidate->spoilt &&
           candidate->legal_turns >= TURNS_PER_WINNER * (candidate->puzzle->alternative_count + 1);
}

/* The level must keep the win at each of its turns in the solution. Any level sees the last. */
static bool solves(const Candidate *candidate, int level, uint64_t seed) {
    Position position = *candidate->position;
    const Assessor *assessor = candidate->assessor;
    const Continuation *solution = &candidate->puzzle->solution;
    for (int i = 0; i + 1 < solution->count; i += 2) {
        SearchRequest request = {.stops_at_proof = true,
                                 .rating = level_rating(level),
                                 .seed = seed,
                                 .evaluation = assessor->evaluation};
        SearchReport report;
        searcher_forget(assessor->searcher);
        searcher_think(assessor->searcher, &position, &request, &report);
        Position tried = position_after(&position, report.lines[0].turns[0]);
        position = position_after(&position, solution->turns[i]);
        Assessor solver = assessor_scaled(assessor, 1, SOLVER_PARTS);
        if (i == 0 ? !is_winner(candidate, &tried)
                   : !position_equal(&tried, &position) &&
                         verdict_after(&solver, &tried) != VERDICT_WIN)
            return false;
        position = position_after(&position, solution->turns[i + 1]);
    }
    return true;
}

/* How many of the levels would solve a puzzle of this rating, by Elo's formula. */
static double expected_solvers(int rating) {
    double solvers = 0;
    for (int level = 1; level < MAX_LEVEL; level++)
        solvers += 1 / (1 + pow(10, (rating - level_rating(level)) / 400.0));
    return solvers;
}

/* The puzzle's performance against the levels. Those above one that never fails are not tried. */
static int rate(const Candidate *candidate) {
    double solvers = 0;
    int solved = 0;
    for (int level = 1; level < MAX_LEVEL; level++) {
        if (solved < TRIES) {
            solved = 0;
            for (int try = 0; try < TRIES; try++)
                solved += solves(candidate, level, (uint64_t)level * TRIES + (uint64_t)try);
        }
        solvers += solved / (double)TRIES;
    }
    int rating = (level_rating(1) - MARGIN) / RATING_STEP * RATING_STEP;
    while (rating < level_rating(MAX_LEVEL - 1) + MARGIN && expected_solvers(rating) > solvers)
        rating += RATING_STEP;
    return rating;
}

bool puzzle_find(const Assessor *assessor, const Position *position, Puzzle *puzzle) {
    if (position->phase != PHASE_FIRST || position_is_over(position))
        return false;
    searcher_forget(assessor->searcher);
    Assessment win;
    if (!find_quick_win(assessor, position, &win))
        return false;
    *puzzle = (Puzzle){0};
    Position after = position_after(position, win.best);
    Candidate candidate = {assessor, position, puzzle, .winners = {position_key(&after)}};
    if (!few_turns_win(&candidate) ||
        !assessor_play_proof(assessor, position, win, &puzzle->solution) ||
        puzzle->solution.count != 2 * turns_to_win(win.worth) - 1)
        return false;
    puzzle->rating = rate(&candidate);
    return true;
}
