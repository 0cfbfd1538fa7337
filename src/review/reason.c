/* Both lines are played through. The reason is the first fact, in the order of REASONS_TRIED, in
 * which the played turn's line is worse than the better one. */
#include "review/reason.h"

#include "rules/notation.h"

#include <stdarg.h>
#include <stdio.h>

/* With this many stacks of a type a player is in danger, and with LOW short of them. */
enum { SCARCE = 2, LOW = 4 };

/* How many more captures the better line must leave, for that to be the reason. */
enum { MORE_CAPTURES = 3 };

/* A move, and the stack that it landed on. */
typedef struct {
    Action action;
    Stack target;
    int turn; /* of the mover's in this line, from 1 */
} Hit;

typedef struct {
    Position end;
    Hit last;
    Hit tallest_taken[COLOURS]; /* by each player */
    Turn first_turn[COLOURS];
    int turns[COLOURS];
} Facts;

typedef struct {
    Facts played;
    Facts better;
    const Position *before;
    Colour mover;
    Colour other;
    const char *we; /* the mover's title, and the opponent's */
    const char *they;
    Explanation *why;
} Case;

static void note_action(Facts *facts, Action action) {
    if (action == NO_ACTION)
        return;
    Colour mover = facts->end.mover;
    if (action != PASS) {
        Hit hit = {action, facts->end.stacks[action_to(action)], facts->turns[mover]};
        facts->last = hit;
        if (stack_colour(hit.target) != mover &&
            stack_height(hit.target) > stack_height(facts->tallest_taken[mover].target))
            facts->tallest_taken[mover] = hit;
    }
    action_play(&facts->end, action);
}

static void note_turns(Facts *facts, const Turn *turns, int count) {
    for (int i = 0; i < count; i++) {
        if (facts->turns[facts->end.mover]++ == 0)
            facts->first_turn[facts->end.mover] = turns[i];
        note_action(facts, turns[i].first);
        note_action(facts, turns[i].second);
    }
}

static int stacks_showing(const Position *position, Colour colour, PieceType type) {
    return set_size(position_showing(position, colour, type));
}

static int height_taken(const Facts *facts, Colour colour) {
    return stack_height(facts->tallest_taken[colour].target);
}

static Point tallest_point(const Position *position, Colour colour) {
    Point tallest = set_first(position->by_colour[colour]);
    FOR_EACH_POINT (point, position->by_colour[colour])
        if (stack_height(position->stacks[point]) > stack_height(position->stacks[tallest]))
            tallest = point;
    return tallest;
}

static int tallest(const Position *position, Colour colour) {
    return stack_height(position->stacks[tallest_point(position, colour)]);
}

/* By how much the player's tallest stack is taller than the opponent's. */
static int lead(const Position *position, Colour colour) {
    return tallest(position, colour) - tallest(position, opponent(colour));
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
static ShortText when(int turn) {
    ShortText text = {"at once"};
    if (turn > 1)
        snprintf(text.text, sizeof text.text, "in %d turns", turn % 100);
    return text;
}

PRINTF_LIKE(3) static bool say(const Case *c, Kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->why->reason, sizeof c->why->reason, format, arguments);
    va_end(arguments);
    c->why->kind = kind;
    return true;
}

static bool loses_the_game(const Case *c) {
    Outcome outcome = position_outcome(&c->played.end);
    if (outcome.ending == END_NONE)
        return false;
    int turns = c->played.turns[c->other];
    if (outcome.ending == END_NO_CAPTURE)
        return say(c, KIND_NO_CAPTURE, "%s leaves %s without a capture %s.", c->they, c->we,
                   when(turns).text);
    Action last = c->played.last.action;
    const char *type = ending_lack(outcome.ending);
    if (stack_colour(c->played.end.stacks[action_to(last)]) == c->mover)
        return say(c, KIND_LAST_PIECE, "%s covers its own last %s with %s.", c->we, type,
                   action_text(last).text);
    if (turns == 1 && last == c->played.first_turn[c->other].first)
        return say(c, KIND_LAST_PIECE, "This leaves %s's last %s open to %s.", c->we, type,
                   action_text(last).text);
    return say(c, KIND_LAST_PIECE, "%s takes %s's last %s %s, with %s.", c->they, c->we, type,
               when(turns).text, action_text(last).text);
}

static bool misses_a_win(const Case *c) {
    Outcome outcome = position_outcome(&c->better.end);
    return outcome.ending != END_NONE &&
           say(c, KIND_MISSED_WIN, "The better line wins %s, leaving %s without a %s.",
               when(c->better.turns[c->mover]).text, c->they, ending_lack(outcome.ending));
}

static bool places_badly(const Case *c) {
    if (c->before->phase != PHASE_PLACE)
        return false;
    Action played = c->played.first_turn[c->mover].first;
    Action better = c->better.first_turn[c->mover].first;
    return say(c, KIND_PLACEMENT, "This puts a %s on %s, where the better line puts a %s on %s.",
               type_name(action_placed_type(played)), point_text(action_to(played)).text,
               type_name(action_placed_type(better)), point_text(action_to(better)).text);
}

/* A stack that is traded for one as tall is not lost. */
static bool trades_worse(const Case *c) {
    return height_taken(&c->played, c->mover) - height_taken(&c->played, c->other) <
           height_taken(&c->better, c->mover) - height_taken(&c->better, c->other);
}

static bool loses_a_stack(const Case *c) {
    Hit hit = c->played.tallest_taken[c->other];
    int height = stack_height(hit.target);
    return height > 1 && height > height_taken(&c->better, c->other) && trades_worse(c) &&
           say(c, KIND_LOST_STACK, "%s captures %s's %d-high stack %s, with %s.", c->they, c->we,
               height, when(hit.turn).text, action_text(hit.action).text);
}

static bool spares_a_stack(const Case *c) {
    Hit hit = c->better.tallest_taken[c->mover];
    int height = stack_height(hit.target);
    return height > 1 && height > height_taken(&c->played, c->mover) && trades_worse(c) &&
           say(c, KIND_MISSED_ATTACK, "The better line captures %s's %d-high stack %s, with %s.",
               c->they, height, when(hit.turn).text, action_text(hit.action).text);
}

/* Whether the line `worse` brings a type of the player's down to `count`, and `other` does not. */
static bool runs_down(const Case *c, const Facts *worse, const Facts *other, Colour colour,
                      PieceType type, int count) {
    return stacks_showing(&worse->end, colour, type) == count &&
           stacks_showing(c->before, colour, type) > count &&
           stacks_showing(&other->end, colour, type) > count;
}

static bool leaves_at_most(const Case *c, int most) {
    for (int count = 1; count <= most; count++) {
        for (PieceType type = TZAAR; type < TYPES; type++)
            if (runs_down(c, &c->played, &c->better, c->mover, type, count))
                return say(c, KIND_SCARCE_TYPE,
                           "%s is brought down to %d %s%s, where the better line keeps %d.", c->we,
                           count, type_name(type), plural(count),
                           stacks_showing(&c->better.end, c->mover, type));
        for (PieceType type = TZAAR; type < TYPES; type++)
            if (runs_down(c, &c->better, &c->played, c->other, type, count))
                return say(c, KIND_MISSED_ATTACK,
                           "The better line brings %s down to %d %s%s, where this leaves %d.",
                           c->they, count, type_name(type), plural(count),
                           stacks_showing(&c->played.end, c->other, type));
    }
    return false;
}

static bool leaves_one_of_a_type(const Case *c) {
    return leaves_at_most(c, 1);
}

static bool leaves_a_type_scarce(const Case *c) {
    return leaves_at_most(c, SCARCE);
}

static bool leaves_a_type_low(const Case *c) {
    return leaves_at_most(c, LOW);
}

static bool is_outgrown(const Case *c) {
    const Position *played = &c->played.end;
    const Position *better = &c->better.end;
    if (lead(played, c->mover) >= lead(better, c->mover))
        return false;
    if (lead(played, c->other) > 0)
        return say(c, KIND_HEIGHT, "%s's stack on %s %s the tallest on the board, %d high to %d.",
                   c->they, point_text(tallest_point(played, c->other)).text,
                   lead(c->before, c->other) > 0 ? "ends as" : "becomes", tallest(played, c->other),
                   tallest(played, c->mover));
    return lead(played, c->mover) == 0 &&
           say(c, KIND_HEIGHT,
               "The better line gives %s the tallest stack on the board, %d high on %s.", c->we,
               tallest(better, c->mover), point_text(tallest_point(better, c->mover)).text);
}

static bool has_fewer_captures(const Case *c) {
    int played = captures_open_to(&c->played.end, c->mover);
    int better = captures_open_to(&c->better.end, c->mover);
    return better - played >= MORE_CAPTURES && 4 * played <= 3 * better &&
           say(c, KIND_MOBILITY,
               "%s is left with %d possible capture%s, where the better line leaves %d.", c->we,
               played, plural(played), better);
}

static bool is_answered(const Case *c) {
    if (c->played.turns[c->other] == 0)
        return say(c, KIND_POSITIONAL, "The better line starts with %s.",
                   turn_text(c->better.first_turn[c->mover]).text);
    return say(c, KIND_POSITIONAL, "%s answers with %s.", c->they,
               turn_text(c->played.first_turn[c->other]).text);
}

static bool (*const REASONS_TRIED[])(const Case *) = {
    loses_the_game,     misses_a_win,         places_badly,   leaves_one_of_a_type,
    loses_a_stack,      leaves_a_type_scarce, spares_a_stack, is_outgrown,
    has_fewer_captures, leaves_a_type_low,    is_answered,
};

void explain(const Position *before, Turn played, Explanation *why) {
    Case c = {.before = before,
              .mover = before->mover,
              .other = opponent(before->mover),
              .we = colour_title(before->mover),
              .they = colour_title(opponent(before->mover)),
              .played.end = *before,
              .better.end = *before,
              .why = why};
    note_turns(&c.played, &played, 1);
    note_turns(&c.played, why->answer.turns, why->answer.count);
    note_turns(&c.better, why->better.turns, why->better.count);
    for (int i = 0; !REASONS_TRIED[i](&c); i++)
        continue;
}
