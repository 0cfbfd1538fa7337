#include "review/choice.h"

#include <string.h>

/* If the search's choice turns out this much worse in score than it looked, RIVALS turns are
 * tried, or WAYS_OUT if it is proved to lose. */
enum { DISAPPOINTMENT = 25, RIVALS = 3, WAYS_OUT = 6 };

/* A turn that is better by less in score could earn no mark, and so is not checked. */
enum { WORTH_CHECKING = 10 };

/* A check takes so many usual searches. Each may refute the best turn, and lead to another. */
enum { CHECK_SEARCHES = 2, MOST_CHECKS = 3 };

Choice choice_of(const Position *before, Turn played, Worth next) {
    Worth left = worth_of_turn(before, played, next);
    return (Choice){*before, position_after(before, played), played, left, {left, played}, left,
                    left};
}

/* Half a turn is compared with half a turn. */
static Turn comparable(const Choice *choice, Turn turn) {
    if (choice->after.mover == choice->before.mover)
        turn.second = NO_ACTION;
    return turn;
}

bool choice_differs(const Choice *choice, Turn turn) {
    Position other = position_after(&choice->before, comparable(choice, turn));
    return !position_equal(&other, &choice->after);
}

static bool has_won(Colour colour, const Position *position) {
    Outcome outcome = position_outcome(position);
    return outcome.ending != END_NONE && outcome.winner == colour;
}

bool choice_misses_win_at_once(const Choice *choice) {
    Position other = position_after(&choice->before, choice->best.best);
    return has_won(choice->before.mover, &other) && !has_won(choice->before.mover, &choice->after);
}

bool choice_loses_at_once(const Choice *choice) {
    Position other = position_after(&choice->before, choice->best.best);
    return loses_by_next_turn(choice->before.mover, &choice->after) &&
           !loses_by_next_turn(choice->before.mover, &other);
}

bool choice_loses_soon(const Choice *choice) {
    int turns = turns_to_win(worth_reversed(choice->left));
    return turns > 0 && turns <= SHORT_WIN;
}

static Worth assess_turn(const Assessor *assessor, const Choice *choice, Turn turn) {
    Position other = position_after(&choice->before, turn);
    return worth_of_turn(&choice->before, turn, assessor_assess(assessor, &other).worth);
}

/* A score depends a little on whose turn it is, so those from the two sides are averaged. */
static Worth combined(Worth first, Worth second) {
    if (first.proof != VERDICT_UNKNOWN || second.proof != VERDICT_UNKNOWN)
        return second.proof != VERDICT_UNKNOWN ? second : first;
    return (Worth){(first.score + second.score) / 2, VERDICT_UNKNOWN};
}

static void try_rival(const Assessor *assessor, Choice *choice, Assessment rival) {
    rival.best = comparable(choice, rival.best);
    if (!worth_exceeds(rival.worth, choice->best.worth) || !choice_differs(choice, rival.best))
        return;
    if (rival.worth.proof == VERDICT_UNKNOWN)
        rival.worth = combined(rival.worth, assess_turn(assessor, choice, rival.best));
    if (worth_exceeds(rival.worth, choice->best.worth))
        choice->best = rival;
}

/* The search's first choice may be the very turn that was refuted. */
static void try_others(const Assessor *assessor, Choice *choice, Turn tried) {
    Assessment rivals[WAYS_OUT];
    int wanted = choice->best.worth.proof == VERDICT_LOSS ? WAYS_OUT : RIVALS;
    int count = assessor_search(assessor, &choice->before, wanted, rivals);
    for (int i = 0; i < count; i++)
        if (memcmp(&rivals[i].best, &tried, sizeof tried) != 0)
            try_rival(assessor, choice, rivals[i]);
}

/* Searches the best turn and the played one again. False if that refutes the best one. */
static bool check(const Assessor *assessor, Choice *choice) {
    if (choice->best.worth.proof != VERDICT_UNKNOWN ||
        (choice->left.proof == VERDICT_UNKNOWN &&
         choice->best.worth.score < choice->left.score + WORTH_CHECKING))
        return true;
    bool lost = choice->left.proof == VERDICT_LOSS;
    Assessor longer = assessor_scaled(assessor, lost ? CLOSER_LOOK : CHECK_SEARCHES, 1);
    choice->best_checked = assess_turn(&longer, choice, choice->best.best);
    choice->best.worth = combined(choice->best.worth, choice->best_checked);
    if (!worth_exceeds(choice->best.worth, choice->left))
        choice->best = (Assessment){choice->left, choice->played};
    else if (!lost)
        choice->played_checked = assess_turn(&longer, choice, choice->played);
    return choice->best_checked.proof != VERDICT_LOSS;
}

/* If the played turn's loss is a long one and the best turn looks hopeless too, the two differ only
 * in that one proof was within reach. The blame then belongs to an earlier turn. */
static bool was_lost_anyway(const Choice *choice) {
    return choice->left.proof == VERDICT_LOSS && choice->best.worth.proof == VERDICT_UNKNOWN &&
           choice->best_checked.score < HOPELESS && !choice_loses_soon(choice);
}

static void seek_better(const Assessor *assessor, Choice *choice) {
    Assessment found;
    assessor_search(assessor, &choice->before, 1, &found);
    int turns = turns_to_win(found.worth);
    if (choice->left.proof == VERDICT_WIN && (turns == 0 || turns >= SHORT_WIN))
        return;
    Assessor solver =
        assessor_scaled(assessor, choice->left.proof == VERDICT_LOSS ? CLOSER_LOOK : 1, 1);
    bool proved = assessor_solve(&solver, &choice->before, &found);
    try_rival(assessor, choice, found);
    if (proved) {
        if (choice->best.worth.proof != found.worth.proof)
            choice->best.worth = found.worth;
        return;
    }
    if (choice->best.worth.proof == VERDICT_LOSS ||
        choice->best.worth.score + DISAPPOINTMENT <= found.worth.score)
        try_others(assessor, choice, found.best);
    for (int checks = 0; checks < MOST_CHECKS; checks++) {
        Turn checked = choice->best.best;
        if (check(assessor, choice))
            break;
        try_others(assessor, choice, checked);
    }
    if (was_lost_anyway(choice))
        choice->best = (Assessment){choice->left, choice->played};
    /* That the turns which were tried lose does not prove that all do. */
    if (choice->best.worth.proof != VERDICT_LOSS)
        return;
    if (!assessor_solve(&solver, &choice->before, &found))
        choice->best.worth.proof = VERDICT_UNKNOWN;
    else if (found.worth.proof == VERDICT_WIN)
        choice->best = (Assessment){found.worth, comparable(choice, found.best)};
}

void choice_keep_safe(const Assessor *assessor, Choice *choice) {
    if (loses_by_next_turn(choice->before.mover, &choice->after) && !choice_loses_at_once(choice)) {
        Turn safe = safe_turn(&choice->before);
        if (safe.first != NO_ACTION)
            choice->best = (Assessment){
                {assess_turn(assessor, choice, safe).score, choice->best.worth.proof}, safe};
    }
    if (choice->best.worth.proof != VERDICT_UNKNOWN)
        choice->best_checked = choice->best.worth;
}

void choice_assess(const Assessor *assessor, Choice *choice) {
    seek_better(assessor, choice);
    choice_keep_safe(assessor, choice);
}
