/* Both lines are played through. The reason is the first fact, in the order of FACTS, in which the
 * played turn's line is worse than the better one. */
#include "review/reason.h"

#include "base/integer.h"
#include "rules/notation.h"

#include <stdarg.h>
#include <stdio.h>

/* With this many stacks of a type a player is in danger, and with LOW short of them. */
enum { SCARCE = 2, LOW = 4, PLENTY = PIECES_PER_SIDE };

/* A win that is longer than SHORT_WIN is told only for want of a plainer fact. */
enum { ANY_WIN = MAX_LINE_TURNS };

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
    Explanation *why;
} Case;

/* The two lines at one moment, and the type that is looked at. */
typedef struct {
    const Position *played;
    const Position *better;
    const char *when;
    PieceType type;
    int limit; /* the fact's own */
} View;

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

static int showing(const Position *position, Colour colour, PieceType type) {
    return set_size(position_showing(position, colour, type));
}

static int tallest_of(const Position *position, PointSet stacks) {
    int height = 0;
    FOR_EACH_POINT (point, stacks)
        height = int_max(height, stack_height(position->stacks[point]));
    return height;
}

static int tallest(const Position *position, Colour colour) {
    return tallest_of(position, position->by_colour[colour]);
}

static int tallest_showing(const Position *position, Colour colour, PieceType type) {
    return tallest_of(position, position_showing(position, colour, type));
}

static int pieces(const Position *position, Colour colour) {
    int count = 0;
    FOR_EACH_POINT (point, position->by_colour[colour])
        count += stack_height(position->stacks[point]);
    return count;
}

static int captures_open_to(const Position *position, Colour colour) {
    Position turn = *position;
    turn.mover = colour;
    turn.phase = PHASE_FIRST;
    Action actions[MAX_ACTIONS];
    return legal_actions(&turn, actions);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

/* When a player does something that is its turn number `turn` of the line. */
static ShortText in_turns(int turn) {
    ShortText text = {"at once"};
    if (turn > 1)
        snprintf(text.text, sizeof text.text, "in %d turns", turn % 100);
    return text;
}

PRINTF_LIKE(3) static bool say(const Case *c, Kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->why->reason.text, sizeof c->why->reason.text, format, arguments);
    va_end(arguments);
    c->why->kind = kind;
    return true;
}

/* Facts about what happens in the lines. */

static bool loses_the_game(const Case *c, const View *v) {
    Outcome outcome = position_outcome(&c->played.end);
    int turns = c->played.turns[c->other];
    if (outcome.ending == END_NONE || turns > v->limit)
        return false;
    if (outcome.ending == END_NO_CAPTURE)
        return say(c, KIND_NO_CAPTURE, "This lets %s win %s, by leaving %s without a capture.",
                   c->they, in_turns(turns).text, c->we);
    Action last = c->played.last.action;
    const char *type = ending_lack(outcome.ending);
    if (stack_colour(c->played.end.stacks[action_to(last)]) == c->mover)
        return say(c, KIND_LAST_PIECE, "%s covers its own last %s with %s.", c->we, type,
                   action_text(last).text);
    return say(c, KIND_LAST_PIECE, "This lets %s win %s, by taking %s's last %s with %s.", c->they,
               in_turns(turns).text, c->we, type, action_text(last).text);
}

static bool misses_a_win(const Case *c, const View *v) {
    Outcome outcome = position_outcome(&c->better.end);
    int turns = c->better.turns[c->mover];
    return outcome.ending != END_NONE && turns <= v->limit &&
           say(c, KIND_MISSED_WIN, "The better line wins %s, leaving %s without a %s.",
               in_turns(turns).text, c->they, ending_lack(outcome.ending));
}

static int height_taken(const Course *course, Colour colour) {
    return stack_height(course->tallest_taken[colour].target);
}

/* Whether `taker` captures a taller stack in one line than in the other, within the turns that
 * are compared. A stack that is traded for one as tall is not lost. */
static bool takes_more(const Course *more, const Course *less, Colour taker) {
    int height = height_taken(more, taker);
    return height > int_max(height_taken(less, taker), 1) &&
           more->tallest_taken[taker].turn <= LINE_LENGTH / 2 &&
           height - height_taken(more, opponent(taker)) >
               height_taken(less, taker) - height_taken(less, opponent(taker));
}

static bool loses_a_stack(const Case *c, const View *v) {
    Hit hit = c->played.tallest_taken[c->other];
    return takes_more(&c->played, &c->better, c->other) && hit.turn <= v->limit &&
           say(c, KIND_LOST_STACK, "This lets %s capture %s's %d-high %s %s, with %s.", c->they,
               c->we, stack_height(hit.target), type_name(stack_type(hit.target)),
               in_turns(hit.turn).text, action_text(hit.action).text);
}

static bool spares_a_stack(const Case *c, const View *v) {
    Hit hit = c->better.tallest_taken[c->mover];
    return takes_more(&c->better, &c->played, c->mover) && hit.turn <= v->limit &&
           say(c, KIND_MISSED_ATTACK, "The better line captures %s's %d-high %s %s, with %s.",
               c->they, stack_height(hit.target), type_name(stack_type(hit.target)),
               in_turns(hit.turn).text, action_text(hit.action).text);
}

static bool passes(const Case *c, const View *v) {
    (void)v;
    Hit better = c->better.second;
    return c->played.second.action == PASS && better.target != EMPTY &&
           say(c, KIND_PASS, "This passes the second action, where the better turn %s with %s.",
               stack_colour(better.target) == c->mover ? "stacks" : "captures again",
               action_text(better.action).text);
}

/* To stack on a type with the same type makes it safer. Under a more plentiful one it is lost. */
static bool covers_a_type(const Case *c, const View *v) {
    Hit hit = c->played.second;
    if (hit.target == EMPTY || stack_colour(hit.target) != c->mover || c->better.whole_turns == 0)
        return false;
    PieceType type = stack_type(hit.target);
    PieceType top = stack_type(c->played.after[1].stacks[action_to(hit.action)]);
    int left = showing(&c->played.after[1], c->mover, type);
    int kept = showing(&c->better.after[1], c->mover, type);
    return top != type && left <= v->limit && left < kept &&
           left <= showing(&c->played.after[1], c->mover, top) &&
           showing(v->played, c->mover, type) < showing(v->better, c->mover, type) &&
           say(c, KIND_COVERED_TYPE,
               "This buries one of %s's %ss under a %s and leaves %d, where the better turn keeps "
               "%d.",
               c->we, type_name(type), type_name(top), left, kept);
}

/* Facts about how the lines stand. */

static bool runs_low(const Case *c, const View *v) {
    int left = showing(v->played, c->mover, v->type);
    int kept = showing(v->better, c->mover, v->type);
    return left <= v->limit && left < kept &&
           say(c, KIND_SCARCE_TYPE, "After %s, %s is down to %d %s%s; the better line keeps %d.",
               v->when, c->we, left, type_name(v->type), plural(left), kept);
}

static bool spares_a_type(const Case *c, const View *v) {
    int left = showing(v->better, c->other, v->type);
    int kept = showing(v->played, c->other, v->type);
    return left <= v->limit && left < kept &&
           say(c, KIND_MISSED_ATTACK, "After %s, %s still has %d %ss; the better line leaves %d.",
               v->when, c->they, kept, type_name(v->type), left);
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

/* With a limit of 1 the lines must differ in who has the tallest stack, and not just by how far. */
static bool is_outgrown(const Case *c, const View *v) {
    int played = tallest(v->played, c->mover) - tallest(v->played, c->other);
    int better = tallest(v->better, c->mover) - tallest(v->better, c->other);
    return (v->limit == 1 ? sign(played) < sign(better) : played < better) &&
           say(c, KIND_HEIGHT,
               "After %s, %s's tallest stack is %d high against %s's %d; in the better line it is "
               "%d against %d.",
               v->when, c->we, tallest(v->played, c->mover), c->they, tallest(v->played, c->other),
               tallest(v->better, c->mover), tallest(v->better, c->other));
}

static bool leaves_a_type_low_down(const Case *c, const View *v) {
    int played = tallest_showing(v->played, c->mover, v->type);
    int better = tallest_showing(v->better, c->mover, v->type);
    return showing(v->played, c->mover, v->type) <= v->limit && played < better &&
           played <= tallest(v->played, c->other) &&
           say(c, KIND_UNGUARDED_TYPE,
               "After %s, %s's tallest %s is only %d high; in the better line it is %d high.",
               v->when, c->we, type_name(v->type), played, better);
}

static bool lets_a_type_grow(const Case *c, const View *v) {
    int played = tallest_showing(v->played, c->other, v->type);
    int better = tallest_showing(v->better, c->other, v->type);
    return showing(v->played, c->other, v->type) <= v->limit && played > better &&
           say(c, KIND_MISSED_ATTACK,
               "After %s, %s has a %s %d high; in the better line its tallest is %d high.", v->when,
               c->they, type_name(v->type), played, better);
}

/* Whether `fewer` is less by two, and by the view's limit in percent. */
static bool is_fewer(const View *v, int fewer, int more) {
    return more - fewer >= 2 && 100 * (more - fewer) >= v->limit * more;
}

static bool has_fewer_captures(const Case *c, const View *v) {
    int played = captures_open_to(v->played, c->mover);
    int better = captures_open_to(v->better, c->mover);
    return is_fewer(v, played, better) &&
           say(c, KIND_MOBILITY,
               "After %s, %s has only %d possible capture%s; the better line leaves %d.", v->when,
               c->we, played, plural(played), better);
}

static bool allows_more_captures(const Case *c, const View *v) {
    int played = captures_open_to(v->played, c->other);
    int better = captures_open_to(v->better, c->other);
    return is_fewer(v, better, played) &&
           say(c, KIND_MISSED_ATTACK,
               "After %s, %s has %d possible captures; the better line holds it to %d.", v->when,
               c->they, played, better);
}

static bool loses_pieces(const Case *c, const View *v) {
    int played = pieces(v->played, c->mover) - pieces(v->played, c->other);
    int better = pieces(v->better, c->mover) - pieces(v->better, c->other);
    return better - played >= v->limit &&
           say(c, KIND_MATERIAL,
               "After %s, %s has %d pieces against %s's %d; in the better line it is %d against "
               "%d.",
               v->when, c->we, pieces(v->played, c->mover), c->they, pieces(v->played, c->other),
               pieces(v->better, c->mover), pieces(v->better, c->other));
}

typedef struct {
    bool (*holds)(const Case *c, const View *view);
    int limit;
} Fact;

/* What decides games comes first, and what is seen soon before what takes longer. */
static const Fact FACTS[] = {
    {loses_the_game, SHORT_WIN},
    {misses_a_win, SHORT_WIN},
    {loses_a_stack, 1},
    {spares_a_stack, 1},
    {covers_a_type, LOW + 1},
    {passes, 0},
    {runs_low, 1},
    {runs_low, SCARCE},
    {loses_a_stack, 2},
    {spares_a_type, 1},
    {spares_a_type, SCARCE},
    {spares_a_stack, 2},
    {is_outgrown, 1},
    {runs_low, LOW},
    {spares_a_type, LOW},
    {leaves_a_type_low_down, LOW},
    {has_fewer_captures, 25},
    {loses_the_game, ANY_WIN},
    {misses_a_win, ANY_WIN},
    {is_outgrown, 0},
    {lets_a_type_grow, LOW},
    {allows_more_captures, 25},
    {loses_pieces, 2},
    {leaves_a_type_low_down, PLENTY},
    {runs_low, LOW + 2},
    {spares_a_type, LOW + 2},
    {has_fewer_captures, 10},
    {allows_more_captures, 10},
    {loses_pieces, 1},
};

/* The moments at which lines are compared, in whole turns, the latest first. */
static const struct {
    int turns;
    const char *when;
} MOMENTS[] = {{LINE_LENGTH, "two turns each"}, {2, "the reply"}, {1, "this turn"}, {0, NULL}};

static bool holds_at(const Case *c, const Fact *fact, PieceType type, int moment) {
    int turns = MOMENTS[moment].turns;
    View view = {&c->played.after[turns], &c->better.after[turns], MOMENTS[moment].when, type,
                 fact->limit};
    return fact->holds(c, &view);
}

/* A fact that holds at a moment is told from as early on as it holds. */
static bool tell_a_fact(const Case *c, int moment) {
    for (const Fact *fact = FACTS; fact < FACTS + sizeof FACTS / sizeof *FACTS; fact++) {
        for (PieceType type = TZAAR; type < TYPES; type++) {
            if (!holds_at(c, fact, type, moment))
                continue;
            while (MOMENTS[moment].turns > 2 && holds_at(c, fact, type, moment + 1))
                moment++;
            return true;
        }
    }
    return false;
}

void explain(const Position *before, Turn played, Explanation *why) {
    Case c = {.mover = before->mover,
              .other = opponent(before->mover),
              .we = colour_title(before->mover),
              .they = colour_title(opponent(before->mover)),
              .played = {.end = *before, .after = {*before}},
              .better = {.end = *before, .after = {*before}},
              .why = why};
    note_turns(&c.played, &played, 1);
    note_turns(&c.played, why->answer.turns, why->answer.count);
    note_turns(&c.better, why->better.turns, why->better.count);
    for (int moment = 0; moment < (int)(sizeof MOMENTS / sizeof *MOMENTS); moment++)
        if (MOMENTS[moment].turns <= int_min(c.played.whole_turns, c.better.whole_turns) &&
            tell_a_fact(&c, moment))
            return;
    say(&c, KIND_POSITIONAL,
        "Nothing that can be counted tells the lines apart; the engine prefers %s.",
        turn_text(why->better.turns[0]).text);
}
