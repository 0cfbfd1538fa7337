#include "review/marks.h"

#include "base/integer.h"

#include <math.h>

/* Two searches of one position differ by less than this in score. */
enum { SEARCH_NOISE = 40 };

/* A proved win is not missed by a turn that keeps this chance under best play, in percent. */
enum { STILL_WINNING = 90 };

/* A turn's accuracy halves with every HALVING_LOSS in score, up to scores of DECISIVE. It weighs
 * more in a side's accuracy unless the result is proved and stays so. */
enum { HALVING_LOSS = 120, DECISIVE = 800, OPEN_WEIGHT = 4, DECIDED_WEIGHT = 1 };

Chance chance_shown(const Assessor *assessor, int rating, const Position *position, Worth worth) {
    double percent = chance_at(assessor, rating, position, worth);
    bool certain = worth.proof != VERDICT_UNKNOWN && (percent <= 0 || percent >= 100);
    return (Chance){certain ? (int)percent : int_clamp((int)lround(percent), 1, 99), worth.proof};
}

Chance chance_reversed(Chance chance) {
    return (Chance){100 - chance.percent, worth_reversed((Worth){.proof = chance.proof}).proof};
}

Mark mark_for_points(int points) {
    return points >= BLUNDER_POINTS      ? MARK_BLUNDER
           : points >= MISTAKE_POINTS    ? MARK_MISTAKE
           : points >= INACCURACY_POINTS ? MARK_INACCURACY
                                         : MARK_NONE;
}

/* What one worth gives the mover more than another, in points. */
static double gain(const Assessor *assessor, int rating, const Choice *choice, Worth more,
                   Worth less) {
    return chance_at(assessor, rating, &choice->before, more) -
           chance_at(assessor, rating, &choice->before, less);
}

static bool is_confirmed(const Assessor *assessor, int rating, const Choice *choice) {
    Worth best = choice->best_checked;
    Worth played = choice->played_checked;
    if (best.proof == VERDICT_WIN && turns_to_win(best) != 1 && turns_to_win(best) != 2)
        return chance_at(assessor, BEST_PLAY, &choice->before, played) < (double)STILL_WINNING;
    return worth_exceeds(best, played) &&
           (best.proof != played.proof || best.score - played.score >= SEARCH_NOISE) &&
           gain(assessor, rating, choice, best, played) >= (double)INACCURACY_POINTS;
}

static Mark mark_of(const Assessor *assessor, int rating, const Choice *choice, int points) {
    Verdict before = choice->best.worth.proof;
    Verdict after = choice->left.proof;
    if (before == VERDICT_WIN && after == VERDICT_LOSS)
        return MARK_THROWN_WIN;
    if (choice_misses_win_at_once(choice))
        return MARK_MISSED_WIN;
    /* A long loss is news only where there was hope, as the proof may merely have come in reach. */
    bool loses = choice_loses_at_once(choice) ||
                 (before == VERDICT_UNKNOWN && after == VERDICT_LOSS &&
                  (choice_loses_soon(choice) || choice->best_checked.score >= HOPELESS));
    if (loses)
        return mark_for_points(int_max(points, INACCURACY_POINTS));
    if (points < INACCURACY_POINTS || !is_confirmed(assessor, rating, choice))
        return MARK_NONE;
    return before == VERDICT_WIN && after == VERDICT_UNKNOWN ? MARK_MISSED_WIN
                                                             : mark_for_points(points);
}

/* Where the result stays proved, a slower win or a shorter defence is no error, unless the game
 * could have ended at once, or now does. */
static bool is_bettered(const Choice *choice) {
    Worth best = choice->best.worth;
    if (choice_loses_at_once(choice) || choice_misses_win_at_once(choice))
        return true;
    return choice_differs(choice, choice->best.best) && worth_exceeds(best, choice->left) &&
           (best.proof == VERDICT_UNKNOWN || best.proof != choice->left.proof);
}

/* Accuracy goes by scores. Chances would flatter a player who is far behind, and has little left
 * to lose, and they differ with the strength of the game. */
static void rate_accuracy(const Choice *choice, bool bettered, ReviewedTurn *turn) {
    int loss = int_clamp(choice->best.worth.score, -DECISIVE, DECISIVE) -
               int_clamp(choice->left.score, -DECISIVE, DECISIVE);
    if (choice_loses_at_once(choice) || choice_misses_win_at_once(choice))
        loss = 2 * DECISIVE;
    loss = bettered ? int_max(loss, 0) : 0;
    turn->accuracy = (int)lround(100 * exp2(-loss / (double)HALVING_LOSS));
    turn->weight = bettered || choice->left.proof == VERDICT_UNKNOWN ? OPEN_WEIGHT : DECIDED_WEIGHT;
}

void mark_turn(const Assessor *assessor, int rating, const Choice *choice, Worth next,
               ReviewedTurn *turn) {
    bool bettered = is_bettered(choice);
    turn->best = bettered ? choice->best.best : choice->played;
    turn->before = chance_shown(assessor, rating, &choice->before, choice->best.worth);
    turn->after = chance_shown(assessor, rating, &choice->after, next);
    if (choice->after.mover != choice->before.mover)
        turn->after = chance_reversed(turn->after);
    turn->points = bettered ? int_max(turn->before.percent - turn->after.percent, 0) : 0;
    rate_accuracy(choice, bettered, turn);
    turn->mark = bettered ? mark_of(assessor, rating, choice, turn->points) : MARK_NONE;
}

bool mark_needs_foresight(const Choice *choice, Mark mark) {
    return mark != MARK_NONE && mark != MARK_THROWN_WIN && !choice_loses_soon(choice) &&
           !choice_loses_at_once(choice) && !choice_misses_win_at_once(choice);
}

bool looks_good_beforehand(const Assessor *assessor, const Position *before, Turn played) {
    Choice choice = choice_of(before, played, (Worth){0});
    Assessment lines[FORESIGHT_LINES];
    searcher_forget(assessor->searcher);
    int count = assessor_search(assessor, before, FORESIGHT_LINES, lines);
    for (int i = 0; i < count; i++)
        if (!choice_differs(&choice, lines[i].best))
            return lines[0].worth.score - lines[i].worth.score < SEARCH_NOISE;
    return false;
}
