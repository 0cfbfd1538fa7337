/* Each position has one worth: that of the turn played there, as the rest of the game showed it, or
 * of a better turn, if one is found. So the review goes backward from the end, what is learnt late
 * corrects what came before, and a player's chance falls only in that player's own turns. */
#include "review/review.h"

#include "base/integer.h"

#include <string.h>

/* The least percentage points that a turn gives up to earn each mark. */
enum { INACCURACY_POINTS = 10, MISTAKE_POINTS = 20, BLUNDER_POINTS = 30 };

/* The fewest stacks on the board in each stage: about eight turns each. */
enum { OPENING_STACKS = 46, MIDDLEGAME_STACKS = 30 };

/* How many usual searches the solver gets, next to a position that is proved. */
enum { CLOSER_LOOK = 8 };

/* If the search's choice turns out this many points worse than it looked, RIVALS turns are tried,
 * or WAYS_OUT if it is proved to lose. */
enum { DISAPPOINTMENT = 5, RIVALS = 3, WAYS_OUT = 6 };

/* In turns, for a line that is not a proof's. */
enum { LINE_LENGTH = 4 };

/* A turn takes the time of about so many searches, and that of so many placements. */
enum { SEARCHES_A_TURN = 3, PLACEMENTS_A_TURN = 8 };

typedef struct {
    Review *review;
    Probe probe;
    Assessment known[MAX_TURNS + 1]; /* of the position before each turn, and of the last */
} Pass;

Mark mark_for(Worth before, Worth after) {
    if (before.proof == VERDICT_WIN && after.proof == VERDICT_LOSS)
        return MARK_THROWN_WIN;
    if (before.proof == VERDICT_WIN && after.proof == VERDICT_UNKNOWN)
        return MARK_MISSED_WIN;
    int points = before.percent - after.percent;
    return points >= BLUNDER_POINTS      ? MARK_BLUNDER
           : points >= MISTAKE_POINTS    ? MARK_MISTAKE
           : points >= INACCURACY_POINTS ? MARK_INACCURACY
                                         : MARK_NONE;
}

static Stage stage_of(const Position *position) {
    int stacks = set_size(position_occupied(position));
    return position->phase == PHASE_PLACE ? STAGE_PLACING
           : stacks >= OPENING_STACKS     ? STAGE_OPENING
           : stacks >= MIDDLEGAME_STACKS  ? STAGE_MIDDLEGAME
                                          : STAGE_ENDGAME;
}

Position review_position(const Review *review, int index) {
    Position position;
    position_restore(&position,
                     index < review->count ? &review->turns[index].position : &review->end);
    return position;
}

/* One turn, while a better one is sought. */
typedef struct {
    Position before;
    Position after;
    Worth left;      /* by the played turn */
    Assessment best; /* so far */
    Turn tried;      /* the search's first choice */
} Choice;

static Choice choice_at(const Pass *pass, int index) {
    Choice choice = {.before = review_position(pass->review, index),
                     .after = review_position(pass->review, index + 1)};
    choice.left = worth_to(choice.before.mover, choice.after.mover, pass->known[index + 1].worth);
    choice.best = (Assessment){choice.left, pass->review->turns[index].played};
    return choice;
}

/* Plays another turn than the played one, or says that it comes to the same. Half a turn is
 * compared with half a turn. */
static bool play_instead(const Choice *choice, Turn *turn, Position *other) {
    if (choice->after.mover == choice->before.mover)
        turn->second = NO_ACTION;
    *other = choice->before;
    turn_play(other, turn, NULL);
    return !position_equal(other, &choice->after);
}

static Worth worth_to_mover(const Probe *probe, const Choice *choice, const Position *next) {
    return worth_to(choice->before.mover, next->mover, probe_assess(probe, next).worth);
}

/* A score depends a little on whose turn it is, so the rival is searched from the other side too,
 * and the two are averaged. */
static void try_rival(const Probe *probe, Choice *choice, Assessment rival) {
    Position other;
    if (rival.worth.percent <= choice->best.worth.percent ||
        !play_instead(choice, &rival.best, &other))
        return;
    if (rival.worth.proof == VERDICT_UNKNOWN) {
        Worth checked = worth_to_mover(probe, choice, &other);
        rival.worth = checked.proof != VERDICT_UNKNOWN
                          ? checked
                          : worth_estimated((rival.worth.percent + checked.percent) / 2);
    }
    if (rival.worth.percent > choice->best.worth.percent)
        choice->best = rival;
}

/* The search's first choice may be the very turn that the rest of the game refuted. */
static void try_others(const Probe *probe, Choice *choice) {
    Assessment rivals[WAYS_OUT];
    int wanted = choice->best.worth.proof == VERDICT_LOSS ? WAYS_OUT : RIVALS;
    int count = probe_search(probe, &choice->before, wanted, rivals);
    for (int i = 0; i < count; i++)
        if (memcmp(&rivals[i].best, &choice->tried, sizeof(Turn)) != 0)
            try_rival(probe, choice, rivals[i]);
}

static Assessment assess_move(const Probe *probe, Choice *choice) {
    if (choice->left.proof == VERDICT_WIN)
        return choice->best;
    Assessment found;
    probe_search(probe, &choice->before, 1, &found);
    Probe solver = probe_scaled(probe, choice->left.proof == VERDICT_LOSS ? CLOSER_LOOK : 1, 1);
    if (probe_solve(&solver, &choice->before, &found))
        return found;
    choice->tried = found.best;
    try_rival(probe, choice, found);
    if (choice->best.worth.proof == VERDICT_LOSS ||
        choice->best.worth.percent + DISAPPOINTMENT <= found.worth.percent)
        try_others(probe, choice);
    /* That the turns which were tried lose does not prove that all do. */
    if (choice->best.worth.proof == VERDICT_LOSS && !probe_solve(&solver, &choice->before, &found))
        return (Assessment){worth_estimated(0), choice->best.best};
    return found.worth.proof != VERDICT_UNKNOWN ? found : choice->best;
}

/* A board that is not yet full is only forecast, and the search of the full one may think far more
 * or less of it. No one placement is to blame for that, so the difference is shared among all. */
static Assessment assess_placement(const Probe *probe, Choice *choice) {
    Assessment rival;
    probe_search(probe, &choice->before, 1, &rival);
    Position other;
    bool differs = play_instead(choice, &rival.best, &other);
    int forecast = worth_to_mover(probe, choice, &choice->after).percent;
    int offered = differs ? worth_to_mover(probe, choice, &other).percent : forecast;
    int placed = set_size(position_occupied(&choice->before));
    int unforeseen = (choice->left.percent - forecast) * int_max(placed - 1, 0) / (placed + 1);
    rival.worth = worth_estimated(offered + unforeseen);
    if (differs && rival.worth.percent > choice->left.percent)
        return rival;
    return (Assessment){worth_estimated(choice->left.percent), choice->best.best};
}

/* A proof may be found that was out of reach a turn later. It is carried forward until it meets the
 * later ones, or a turn that may have let the win go. Returns the last turn that it changes. */
static int carry_proof_forward(Pass *pass, int index) {
    Probe closer = probe_scaled(&pass->probe, CLOSER_LOOK, 1);
    for (; index < pass->review->count; index++) {
        Assessment known = pass->known[index];
        Assessment *next = &pass->known[index + 1];
        if (known.worth.proof == VERDICT_UNKNOWN || next->worth.proof != VERDICT_UNKNOWN)
            return index;
        Choice choice = choice_at(pass, index);
        Position other;
        Assessment found;
        probe_search(&pass->probe, &choice.after, 1, &found);
        if (probe_solve(&closer, &choice.after, &found))
            *next = found;
        else if (known.worth.proof == VERDICT_LOSS || !play_instead(&choice, &known.best, &other))
            *next = (Assessment){worth_to(choice.after.mover, choice.before.mover, known.worth),
                                 found.best};
        else
            return index;
    }
    return index - 1;
}

/* The best play from the position before turn `index`, which is already reviewed. */
static Continuation best_answer(const Pass *pass, int index) {
    const Review *review = pass->review;
    Assessment known = pass->known[index];
    if (index < review->count && review->turns[index].mark != MARK_NONE &&
        known.worth.proof == VERDICT_UNKNOWN) {
        Continuation line = review->turns[index].why.better;
        line.count = int_min(line.count, LINE_LENGTH - 1);
        return line;
    }
    /* The game may have gone on with a slower win than the search knows. */
    Position position = review_position(review, index);
    if (known.worth.proof == VERDICT_WIN && !position_is_over(&position)) {
        Assessment found;
        probe_search(&pass->probe, &position, 1, &found);
        known = found.worth.proof == VERDICT_WIN ? found : known;
    }
    return probe_play_out(&pass->probe, &position, known, LINE_LENGTH - 1);
}

static void conclude(Pass *pass, int index) {
    ReviewedTurn *turn = &pass->review->turns[index];
    Choice choice = choice_at(pass, index);
    Assessment known = pass->known[index];
    Position other;
    bool bettered =
        known.worth.percent > choice.left.percent && play_instead(&choice, &known.best, &other);
    turn->best = bettered ? known.best : turn->played;
    turn->before = known.worth;
    turn->after = choice.left;
    turn->mark = bettered ? mark_for(turn->before, turn->after) : MARK_NONE;
    turn->why = (Explanation){0};
    if (turn->mark == MARK_NONE)
        return;
    turn->why.answer = best_answer(pass, index + 1);
    turn->why.better = probe_play_out(&pass->probe, &choice.before, known, LINE_LENGTH);
    explain(&choice.before, turn->played, &turn->why);
}

/* Shares what is left of the time among the positions from `index` back to the first. */
static void allot_time(Pass *pass, int index) {
    const Review *review = pass->review;
    int shares = 0;
    int share = 0;
    for (int i = 0; i <= index; i++) {
        share = review_position(review, i).phase == PHASE_PLACE ? 1 : PLACEMENTS_A_TURN;
        shares += share;
    }
    int searches = review->count ? SEARCHES_A_TURN : 1;
    Micros time =
        (pass->probe.deadline - clock_now()) / (Micros)int_max(shares * searches, 1) * share;
    pass->probe.time = time > 0 ? time : 1;
}

static void list_turns(const Record *record, Review *review) {
    PlayedTurn played[MAX_TURNS];
    Position position;
    game_start(&record->game, &position);
    review->record = record;
    review->origin = (Origin){0};
    review->count = review->first = game_turns(&record->game, played);
    for (int i = 0; i < review->count; i++) {
        review->turns[i] = (ReviewedTurn){.position = position_layout(&position),
                                          .stage = stage_of(&position),
                                          .played = played[i].turn};
        turn_play(&position, &played[i].turn, NULL);
    }
    review->end = position_layout(&position);
}

static void assess(Pass *pass, int index) {
    if (index == pass->review->count) {
        Position end = review_position(pass->review, index);
        pass->known[index] = probe_assess(&pass->probe, &end);
        return;
    }
    Choice choice = choice_at(pass, index);
    pass->known[index] = choice.before.phase == PHASE_PLACE
                             ? assess_placement(&pass->probe, &choice)
                             : assess_move(&pass->probe, &choice);
    for (int last = carry_proof_forward(pass, index); last >= index; last--)
        conclude(pass, last);
}

static void show_progress(const Reviewer *reviewer, int done, int total) {
    if (reviewer->on_progress)
        reviewer->on_progress(reviewer->context, done, total);
}

void review_game(const Reviewer *reviewer, const Record *record, Review *review) {
    Pass pass = {.review = review,
                 .probe = {.searcher = reviewer->searcher,
                           .evaluation = reviewer->evaluation,
                           .stop = reviewer->stop,
                           .poll = reviewer->poll,
                           .context = reviewer->context,
                           .nodes = reviewer->nodes,
                           .deadline = clock_now() + reviewer->time}};
    list_turns(record, review);
    searcher_forget(reviewer->searcher);
    show_progress(reviewer, 0, review->count + 1);
    for (int index = review->count; index >= 0; index--) {
        if (reviewer->time)
            allot_time(&pass, index);
        assess(&pass, index);
        if (reviewer->stop && atomic_load(reviewer->stop))
            break;
        review->first = index;
        show_progress(reviewer, review->count + 1 - index, review->count + 1);
    }
    review->last = pass.known[review->count];
}
