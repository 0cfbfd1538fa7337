/* Both lines are played through. A quick end of the game is the whole reason. Otherwise it is the
 * fact that weighs most, with its cause in the turn itself, or the win that it leads to. */
#include "review/reason.h"

#include "base/integer.h"
#include "review/comparison.h"
#include "rules/notation.h"

/* On the scale of difference_weight. A fact that weighs less than LEAST_WEIGHT explains nothing. A
 * captured stack weighs so much for each piece, and more if it is taken at once. */
enum { LEAST_WEIGHT = 15, CAPTURED_WEIGHT = 30, CAPTURED_AT_ONCE_WEIGHT = 50 };

/* A move, and the stack that it landed on. */
typedef struct {
    Action action;
    Stack target;
    int turn; /* of the mover's in this line, from 1 */
} Hit;

/* What happens in one line. */
typedef struct {
    Position end;
    Position after[LINE_LENGTH + 1]; /* so many whole turns, up to `whole_turns` */
    int whole_turns;
    Hit last;
    Hit second;                 /* the first turn's second action; zero if it has none */
    Hit tallest_taken[COLOURS]; /* by each player */
    int turns[COLOURS];         /* that each player has begun */
} Course;

typedef struct {
    Course played;
    Course better;
    Colour mover;
    Colour other;
    const char *we; /* the mover's title, and the opponent's */
    const char *they;
} Case;

/* One sentence. Zero where there is nothing to tell. */
typedef struct {
    Kind kind;
    int weight;
    Sentence words;
} Fact;

static void note_action(Course *course, Action action) {
    if (action == NO_ACTION)
        return;
    Colour mover = course->end.mover;
    course->turns[mover] += course->end.phase != PHASE_SECOND || course->turns[mover] == 0;
    Hit hit = {action, action == PASS ? EMPTY : course->end.stacks[action_to(action)],
               course->turns[mover]};
    if (course->end.phase == PHASE_SECOND && course->whole_turns == 0)
        course->second = hit;
    if (action != PASS)
        course->last = hit;
    if (stack_colour(hit.target) != mover &&
        stack_height(hit.target) > stack_height(course->tallest_taken[mover].target))
        course->tallest_taken[mover] = hit;
    action_play(&course->end, action);
    if (course->end.mover != mover && course->whole_turns < LINE_LENGTH)
        course->after[++course->whole_turns] = course->end;
}

static void note_turns(Course *course, const Turn *turns, int count) {
    for (int i = 0; i < count; i++) {
        note_action(course, turns[i].first);
        note_action(course, turns[i].second);
    }
}

/* When a player does something that is its turn number `turn` of the line. */
static Sentence in_turns(int turn) {
    return turn > 1 ? sentence_of("in %d turns", turn) : sentence_of("at once");
}

/* Whether `reply` would have won just the same, had the opponent been to move. */
static bool was_threatened(const Case *c, Turn reply) {
    Position theirs = c->played.after[0];
    theirs.mover = c->other;
    theirs.phase = PHASE_FIRST;
    return turn_play(&theirs, &reply, NULL) && position_is_over(&theirs) &&
           position_outcome(&theirs).winner == c->other;
}

static Fact loses_the_game(const Case *c, const Continuation *answer) {
    Outcome outcome = position_outcome(&c->played.end);
    if (outcome.ending == END_NONE)
        return (Fact){0};
    Action last = c->played.last.action;
    const char *lack = ending_lack(outcome.ending);
    if (outcome.ending != END_NO_CAPTURE &&
        stack_colour(c->played.end.stacks[action_to(last)]) == c->mover)
        return (Fact){KIND_LAST_PIECE, .words = sentence_of("%s covers its own last %s with %s.",
                                                            c->we, lack, action_text(last).text)};
    Sentence start =
        answer->count == 1 && was_threatened(c, answer->turns[0])
            ? sentence_of("This does not stop %s's threat to win at once", c->they)
            : sentence_of("This lets %s win %s", c->they, in_turns(c->played.turns[c->other]).text);
    if (outcome.ending == END_NO_CAPTURE)
        return (Fact){KIND_NO_CAPTURE, .words = sentence_of("%s, by leaving %s without a capture.",
                                                            start.text, c->we)};
    return (Fact){KIND_LAST_PIECE,
                  .words = sentence_of("%s, by taking %s's last %s with %s.", start.text, c->we,
                                       lack, action_text(last).text)};
}

static Fact misses_a_win(const Case *c) {
    Outcome outcome = position_outcome(&c->better.end);
    if (outcome.ending == END_NONE)
        return (Fact){0};
    return (Fact){KIND_MISSED_WIN,
                  .words = sentence_of("The better line wins %s, leaving %s without a %s.",
                                       in_turns(c->better.turns[c->mover]).text, c->they,
                                       ending_lack(outcome.ending))};
}

static int height_taken(const Course *course, Colour colour) {
    return stack_height(course->tallest_taken[colour].target);
}

/* Above 0 if `taker` captures a taller stack in one line than in the other, within the turns that
 * are compared. A stack that is traded for one as tall is not lost. */
static int capture_weight(const Course *more, const Course *less, Colour taker) {
    int height = height_taken(more, taker);
    int turn = more->tallest_taken[taker].turn;
    if (height <= int_max(height_taken(less, taker), 1) || turn > LINE_LENGTH / 2)
        return 0;
    int net = height - height_taken(more, opponent(taker)) -
              (height_taken(less, taker) - height_taken(less, opponent(taker)));
    return net > 0
               ? int_min(net + 1, height) * (turn == 1 ? CAPTURED_AT_ONCE_WEIGHT : CAPTURED_WEIGHT)
               : 0;
}

static Sentence capture_text(Hit hit) {
    return sentence_of("%s's %d-high %s %s, with %s", colour_title(stack_colour(hit.target)),
                       stack_height(hit.target), type_name(stack_type(hit.target)),
                       in_turns(hit.turn).text, action_text(hit.action).text);
}

static Fact loses_a_stack(const Case *c) {
    int weight = capture_weight(&c->played, &c->better, c->other);
    if (weight == 0)
        return (Fact){0};
    return (Fact){KIND_LOST_STACK, weight,
                  sentence_of("This lets %s capture %s.", c->they,
                              capture_text(c->played.tallest_taken[c->other]).text)};
}

static Fact spares_a_stack(const Case *c) {
    int weight = capture_weight(&c->better, &c->played, c->mover);
    if (weight == 0)
        return (Fact){0};
    return (Fact){KIND_MISSED_ATTACK, weight,
                  sentence_of("The better line captures %s.",
                              capture_text(c->better.tallest_taken[c->mover]).text)};
}

static Fact passes(const Case *c) {
    Hit better = c->better.second;
    if (c->played.second.action != PASS || better.target == EMPTY)
        return (Fact){0};
    return (Fact){
        KIND_PASS,
        .words = sentence_of("This passes the second action, where the better turn %s with %s.",
                             stack_colour(better.target) == c->mover ? "stacks" : "captures again",
                             action_text(better.action).text)};
}

static bool covers(Hit hit, Colour colour, PieceType type) {
    return hit.target != EMPTY && stack_colour(hit.target) == colour &&
           stack_type(hit.target) == type;
}

/* To stack on a type with the same type makes it safer. Under another one it is lost. */
static Fact buries(const Case *c, PieceType type) {
    Hit hit = c->played.second;
    if (!covers(hit, c->mover, type) || covers(c->better.second, c->mover, type))
        return (Fact){0};
    PieceType top = stack_type(c->played.after[1].stacks[action_to(hit.action)]);
    if (top == type)
        return (Fact){0};
    return (Fact){KIND_COVERED_TYPE, .words = sentence_of("This buries one of %s's %ss under a %s.",
                                                          c->we, type_name(type), type_name(top))};
}

/* The moments at which lines are compared, in whole turns. */
static const struct {
    int turns;
    const char *when;
} MOMENTS[] = {{1, "this turn"}, {2, "the reply"}, {LINE_LENGTH, "two turns each"}};

static Comparison lines_at(const Case *c, int moment) {
    int turns = MOMENTS[moment].turns;
    return (Comparison){&c->played.after[turns], &c->better.after[turns], c->mover};
}

static int weight_at(const Case *c, int moment, Difference difference) {
    Comparison lines = lines_at(c, moment);
    return difference_weight(&lines, difference);
}

/* The difference that weighs most where the lines end, so that it is no passing one. It is told
 * from the moment at which most of it is there, which is easier to see. */
static Fact stands_worse(const Case *c, Fact *cause) {
    int moment = sizeof MOMENTS / sizeof *MOMENTS - 1;
    while (moment >= 0 &&
           MOMENTS[moment].turns > int_min(c->played.whole_turns, c->better.whole_turns))
        moment--;
    if (moment < 0)
        return (Fact){0};
    Comparison lines = lines_at(c, moment);
    Difference difference = weightiest_difference(&lines);
    int weight = difference_weight(&lines, difference);
    if (weight < LEAST_WEIGHT)
        return (Fact){0};
    while (moment > 0 && 4 * weight_at(c, moment - 1, difference) >= 3 * weight)
        lines = lines_at(c, --moment);
    Kind kind = difference_kind(&lines, difference);
    if (kind == KIND_SCARCE_TYPE || kind == KIND_UNGUARDED_TYPE)
        *cause = buries(c, difference.type);
    return (Fact){kind, weight,
                  sentence_of("After %s, %s.", MOMENTS[moment].when,
                              difference_text(&lines, difference).text)};
}

/* `cause` is set if the played turn itself brings the fact about. */
static Fact weightiest_fact(const Case *c, Fact *cause) {
    Fact fact = stands_worse(c, cause);
    const Fact captures[] = {loses_a_stack(c), spares_a_stack(c)};
    for (size_t i = 0; i < sizeof captures / sizeof *captures; i++) {
        if (captures[i].weight > fact.weight) {
            fact = captures[i];
            *cause = (Fact){0};
        }
    }
    Fact pass = passes(c);
    if (pass.kind)
        *cause = pass;
    return fact;
}

static void tell(Explanation *why, Fact first, Fact second) {
    why->kind = first.kind ? first.kind : second.kind;
    why->reason = sentence_of("%s%s%s", first.words.text, first.kind && second.kind ? " " : "",
                              second.words.text);
}

void explain(const Position *before, Turn played, Explanation *why) {
    Case c = {.mover = before->mover,
              .other = opponent(before->mover),
              .we = colour_title(before->mover),
              .they = colour_title(opponent(before->mover)),
              .played = {.end = *before, .after = {*before}},
              .better = {.end = *before, .after = {*before}}};
    note_turns(&c.played, &played, 1);
    note_turns(&c.played, why->answer.turns, why->answer.count);
    note_turns(&c.better, why->better.turns, why->better.count);
    Fact loss = loses_the_game(&c, &why->answer);
    Fact win = misses_a_win(&c);
    Fact cause = {0};
    Fact fact = weightiest_fact(&c, &cause);
    if (loss.kind && c.played.turns[c.other] <= SHORT_WIN)
        tell(why, loss, win);
    else if (win.kind && c.better.turns[c.mover] <= SHORT_WIN)
        tell(why, win, loss);
    else if (loss.kind || win.kind)
        tell(why, loss.kind ? loss : win, fact);
    else if (cause.kind || fact.kind)
        tell(why, cause, fact);
    else
        tell(why, (Fact){0},
             (Fact){KIND_POSITIONAL,
                    .words = sentence_of("Nothing that is easy to count tells the lines apart; the "
                                         "engine prefers %s.",
                                         turn_text(why->better.turns[0]).text)});
}
