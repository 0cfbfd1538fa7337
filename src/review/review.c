/* Each position has one worth: that of the turn played there, as the rest of the game showed it, or
 * of a better turn, if one is found. So the review goes backward from the end, and what is learnt
 * late corrects what came before. */
#include "review/review.h"

#include "base/integer.h"
#include "review/marks.h"
#include "review/placing.h"
#include "review/reason.h"

/* The fewest stacks on the board in each stage: about eight turns each. */
enum { OPENING_STACKS = 46, MIDDLEGAME_STACKS = 30 };

/* A turn takes the time of about so many searches. */
enum { SEARCHES_A_TURN = 6 };

typedef struct {
    Review *review;
    Assessor assessor;
    int placements;                  /* the first so many turns */
    Assessment known[MAX_TURNS + 1]; /* of the position before each turn, and of the last */
} Pass;

static Stage stage_of(const Position *position) {
    int stacks = set_size(position_occupied(position));
    return position->phase == PHASE_PLACE ? STAGE_PLACING
           : stacks >= OPENING_STACKS     ? STAGE_OPENING
           : stacks >= MIDDLEGAME_STACKS  ? STAGE_MIDDLEGAME
                                          : STAGE_ENDGAME;
}

static Choice choice_at(const Pass *pass, int index) {
    Position before = review_position(pass->review, index);
    return choice_of(&before, pass->review->turns[index].played, pass->known[index + 1].worth);
}

/* Best play from a position. It goes on to the end of the game only if that is proved to be
 * `result` for the side to move. */
static Continuation best_line(const Pass *pass, const Position *position, Assessment known,
                              Verdict result, int length) {
    Continuation line = {0};
    if (position_is_over(position) ||
        (known.worth.proof == result &&
         assessor_play_proof(&pass->assessor, position, known, &line)))
        return line;
    return assessor_play_on(&pass->assessor, position, known.best, length);
}

static void conclude(Pass *pass, int index, const Choice *choice) {
    ReviewedTurn *turn = &pass->review->turns[index];
    Assessment next = pass->known[index + 1];
    mark_turn(&pass->assessor, pass->review->strength.rating, choice, next.worth, turn);
    turn->why = (Explanation){0};
    if (turn->mark == MARK_NONE)
        return;
    Verdict defeat = choice->after.mover == choice->before.mover ? VERDICT_LOSS : VERDICT_WIN;
    turn->why.answer = best_line(pass, &choice->after, next, defeat, LINE_LENGTH - 1);
    turn->why.better = best_line(pass, &choice->before, choice->best, VERDICT_WIN, LINE_LENGTH);
    explain(&choice->before, turn->played, &turn->why);
}

/* A proof may be found that was out of reach a turn later. This carries it over turn `index`,
 * unless that turn may have let the win go. */
static bool carry_proof(Pass *pass, int index) {
    Assessment known = pass->known[index];
    Assessment *next = &pass->known[index + 1];
    if (known.worth.proof == VERDICT_UNKNOWN || next->worth.proof != VERDICT_UNKNOWN)
        return false;
    Choice choice = choice_at(pass, index);
    Assessor closer = assessor_scaled(&pass->assessor, CLOSER_LOOK, 1);
    Assessment found;
    assessor_search(&pass->assessor, &choice.after, 1, &found);
    if (!assessor_solve(&closer, &choice.after, &found)) {
        if (known.worth.proof == VERDICT_WIN && choice_differs(&choice, known.best))
            return false;
        found.worth =
            choice.after.mover == choice.before.mover ? known.worth : worth_reversed(known.worth);
    }
    *next = found;
    return true;
}

/* Concludes the turns from `index` on that a proof of its position bears on. */
static void conclude_proved(Pass *pass, int index) {
    if (index == pass->review->count)
        return;
    if (carry_proof(pass, index))
        conclude_proved(pass, index + 1);
    Choice choice = choice_at(pass, index);
    choice.best = pass->known[index];
    choice_keep_safe(&pass->assessor, &choice);
    conclude(pass, index, &choice);
}

static void assess(Pass *pass, int index) {
    if (index == pass->review->count) {
        Position end = review_position(pass->review, index);
        pass->known[index] = assessor_assess(&pass->assessor, &end);
    } else if (index >= pass->placements) {
        Choice choice = choice_at(pass, index);
        choice_assess(&pass->assessor, &choice);
        pass->known[index] = choice.best;
        if (choice.best.worth.proof == VERDICT_UNKNOWN)
            conclude(pass, index, &choice);
        else
            conclude_proved(pass, index);
    } else if (index == pass->placements - 1) {
        review_placing(&pass->assessor, pass->review, index + 1, pass->known[index + 1].worth);
    }
}

static void share_time(Pass *pass, int searches) {
    Micros time = (pass->assessor.deadline - clock_now()) / searches;
    if (pass->assessor.time)
        pass->assessor.time = time > 0 ? time : 1;
}

static bool is_stopped(const Pass *pass) {
    return pass->assessor.stop && atomic_load(pass->assessor.stop);
}

/* Nobody is blamed for a turn that the engine would have liked too. This comes last, since it
 * empties the table, which until then carries the game's outcome backward. */
static void withdraw_marks_of_hindsight(Pass *pass) {
    int doubtful[MAX_TURNS];
    int count = 0;
    for (int i = pass->placements; i < pass->review->count; i++) {
        Choice choice = choice_at(pass, i);
        choice.best.best = pass->review->turns[i].best;
        if (mark_needs_foresight(&choice, pass->review->turns[i].mark))
            doubtful[count++] = i;
    }
    while (count > 0) {
        share_time(pass, FORESIGHT_LINES * (count + 1));
        Assessor longer = assessor_scaled(&pass->assessor, FORESIGHT_LINES, 1);
        ReviewedTurn *turn = &pass->review->turns[doubtful[--count]];
        Position before = review_position(pass->review, doubtful[count]);
        if (looks_good_beforehand(&longer, &before, turn->played) && !is_stopped(pass)) {
            turn->mark = MARK_NONE;
            turn->why = (Explanation){0};
        }
    }
}

/* Shares what is left of the time among the positions from `index` back to the placements. A search
 * for each turn is kept for withdraw_marks_of_hindsight. */
static void allot_time(Pass *pass, int index) {
    int searches = int_max(index - pass->placements, 0) * SEARCHES_A_TURN +
                   (index == pass->review->count ? 1 : SEARCHES_A_TURN);
    share_time(pass, searches + pass->review->count - pass->placements);
}

static void list_turns(const Record *record, Pass *pass) {
    Review *review = pass->review;
    PlayedTurn played[MAX_TURNS];
    Position position;
    game_start(&record->game, &position);
    review->record = record;
    review->origin = (Origin){0};
    review->placing[WHITE] = review->placing[BLACK] = (Placing){0};
    review->count = review->first = game_turns(&record->game, played);
    for (int i = 0; i < review->count; i++) {
        review->turns[i] = (ReviewedTurn){.position = position_layout(&position),
                                          .stage = stage_of(&position),
                                          .played = played[i].turn};
        pass->placements += position.phase == PHASE_PLACE;
        turn_play(&position, &played[i].turn, NULL);
    }
    review->end = position_layout(&position);
}

static void show_progress(const Reviewer *reviewer, int done, int total) {
    if (reviewer->on_progress)
        reviewer->on_progress(reviewer->context, done, total);
}

void review_game(const Reviewer *reviewer, const Record *record, Review *review) {
    Pass pass = {.review = review,
                 .assessor = {.searcher = reviewer->searcher,
                              .evaluation = reviewer->evaluation,
                              .stop = reviewer->stop,
                              .poll = reviewer->poll,
                              .context = reviewer->context,
                              .nodes = reviewer->nodes,
                              .time = reviewer->time,
                              .deadline = clock_now() + reviewer->time}};
    list_turns(record, &pass);
    searcher_forget(reviewer->searcher);
    show_progress(reviewer, 0, review->count + 1);
    review->strength = strength_of_game(&pass.assessor, record, reviewer->strength);
    for (int index = review->count; index >= 0; index--) {
        allot_time(&pass, index);
        assess(&pass, index);
        if (index == pass.placements)
            withdraw_marks_of_hindsight(&pass);
        if (index >= pass.placements && is_stopped(&pass))
            break;
        review->first = index;
        show_progress(reviewer, review->count + 1 - index, review->count + 1);
    }
    Position end = review_position(review, review->count);
    Assessment last = pass.known[review->count];
    review->last = chance_shown(&pass.assessor, review->strength.rating, &end, last.worth);
    review->last_best = last.best;
}
