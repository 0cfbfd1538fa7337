#include "review/sentences.h"

#include "base/integer.h"
#include "rules/notation.h"
#include "support/check.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ACTIONS = 2 * (MAX_LINE_TURNS + 1), MOST_WORDS = 9 };

typedef struct {
    Action action;
    Colour mover;
    Stack moved;
    Stack target;
    int turn; /* of that mover's, from 1 */
} Move;

/* A line, action by action. */
typedef struct {
    Position end;
    Position after[MOST_ACTIONS]; /* so many whole turns */
    int whole_turns;
    Move moves[MOST_ACTIONS];
    int count;
    int turns[COLOURS];
} Replay;

typedef struct {
    Replay played;
    Replay better;
    Colour mover;
    Colour other;
    char words[MOST_WORDS][16]; /* the sentence's variable parts, from 1 */
} Claim;

static void replay(Replay *line, const Turn *turns, int count) {
    for (int i = 0; i < 2 * count; i++) {
        Action action = i % 2 ? turns[i / 2].second : turns[i / 2].first;
        Colour mover = line->end.mover;
        if (action == NO_ACTION)
            continue;
        assert_true(action_check(&line->end, action, NULL));
        line->turns[mover] += line->count == 0 || line->moves[line->count - 1].mover != mover;
        line->moves[line->count++] =
            (Move){action, mover, line->end.stacks[action_from(action)],
                   line->end.stacks[action_to(action)], line->turns[mover]};
        action_play(&line->end, action);
        if (line->end.mover != mover)
            line->after[++line->whole_turns] = line->end;
    }
}

static void assert_side(const Claim *claim, int word, Colour colour) {
    assert_string_equal(claim->words[word], colour_title(colour));
}

static PieceType type(const Claim *claim, int word) {
    const char *name = claim->words[word];
    return name[1] == 'o' ? TOTT : name[3] == 'a' ? TZAAR : TZARRA;
}

/* Also of "at once" and "in 3 turns". */
static int number(const Claim *claim, int word) {
    const char *digits = strpbrk(claim->words[word], "0123456789");
    return digits ? (int)strtol(digits, NULL, 10) : 1;
}

/* The line at the moment that the sentence begins with. */
static const Position *then(const Claim *claim, const Replay *line) {
    int turns = strcmp(claim->words[1], "this turn") == 0   ? 1
                : strcmp(claim->words[1], "the reply") == 0 ? 2
                                                            : 4;
    assert_true(turns <= line->whole_turns);
    return &line->after[turns];
}

static int showing(const Position *position, Colour colour, PieceType shown) {
    return set_size(position_showing(position, colour, shown));
}

static int tallest(const Position *position, PointSet stacks) {
    int most = 0;
    FOR_EACH_POINT (point, stacks)
        most = int_max(most, stack_height(position->stacks[point]));
    return most;
}

static int pieces(const Position *position, Colour colour) {
    int count = 0;
    FOR_EACH_POINT (point, position->by_colour[colour])
        count += stack_height(position->stacks[point]);
    return count;
}

static int captures(const Position *position, Colour colour) {
    int count = 0;
    FOR_EACH_POINT (from, position->by_colour[colour]) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Stack target = position->stacks[position->links[direction][from]];
            count += target != EMPTY && stack_colour(target) != colour &&
                     stack_height(target) <= stack_height(position->stacks[from]);
        }
    }
    return count;
}

/* The move of that name, in that turn of that player's. */
static Move move_named(const Replay *line, Colour mover, int turn, const char *name) {
    for (int i = line->count - 1; i >= 0; i--)
        if (line->moves[i].mover == mover && line->moves[i].turn == turn &&
            strcmp(action_text(line->moves[i].action).text, name) == 0)
            return line->moves[i];
    fail_msg("%s is not played then", name);
    return (Move){0};
}

/* The last action of a line's first turn. */
static Move second_action(const Replay *line) {
    return line->moves[line->count > 1 && line->moves[1].mover == line->moves[0].mover];
}

static bool is_won_by(const Replay *line, Colour colour) {
    return position_is_over(&line->end) && position_outcome(&line->end).winner == colour;
}

static void assert_only_played_loses(const Claim *c, const char *lack) {
    assert_true(is_won_by(&c->played, c->other));
    assert_false(is_won_by(&c->better, c->other));
    assert_string_equal(ending_lack(position_outcome(&c->played.end).ending), lack);
}

static void no_capture(const Claim *c) {
    assert_side(c, 1, c->other);
    assert_side(c, 3, c->mover);
    assert_only_played_loses(c, "capture");
    assert_int_equal(c->played.turns[c->other], number(c, 2));
}

static void covers_last(const Claim *c) {
    Move last = c->played.moves[c->played.count - 1];
    assert_side(c, 1, c->mover);
    assert_only_played_loses(c, c->words[2]);
    assert_int_equal(last.mover, c->mover);
    assert_string_equal(action_text(last.action).text, c->words[3]);
}

static void takes_last(const Claim *c) {
    Move last = move_named(&c->played, c->other, number(c, 2), c->words[5]);
    assert_side(c, 1, c->other);
    assert_side(c, 3, c->mover);
    assert_only_played_loses(c, c->words[4]);
    assert_int_equal(last.action, c->played.moves[c->played.count - 1].action);
    assert_int_equal(c->played.turns[c->other], number(c, 2));
    assert_int_equal(last.target, stack_of(c->mover, type(c, 4), stack_height(last.target)));
}

/* The reply wins just the same if the mover does nothing. */
static void assert_was_threatened(const Claim *c) {
    Position position = c->played.after[0];
    position.mover = c->other;
    position.phase = PHASE_FIRST;
    for (const Move *move = c->played.moves; move < c->played.moves + c->played.count; move++) {
        if (move->mover == c->other) {
            assert_true(action_check(&position, move->action, NULL));
            action_play(&position, move->action);
        }
    }
    assert_true(position_is_over(&position));
    assert_int_equal(position_outcome(&position).winner, c->other);
}

static void ignores_no_capture(const Claim *c) {
    no_capture(c);
    assert_was_threatened(c);
}

static void ignores_takes_last(const Claim *c) {
    takes_last(c);
    assert_was_threatened(c);
}

static void wins(const Claim *c) {
    assert_true(is_won_by(&c->better, c->mover));
    assert_false(is_won_by(&c->played, c->mover));
    assert_int_equal(c->better.turns[c->mover], number(c, 1));
    assert_side(c, 2, c->other);
    assert_string_equal(ending_lack(position_outcome(&c->better.end).ending), c->words[3]);
}

/* The words from `first` on are the owner, the height, the type, the turn and the action. */
static void assert_captured_only_in(const Claim *c, const Replay *line, const Replay *other,
                                    Colour taker, int first) {
    int height = number(c, first + 1);
    assert_side(c, first, opponent(taker));
    assert_int_equal(move_named(line, taker, number(c, first + 3), c->words[first + 4]).target,
                     stack_of(opponent(taker), type(c, first + 2), height));
    for (const Move *move = other->moves; move < other->moves + other->count; move++)
        if (move->mover == taker && stack_colour(move->target) != taker)
            assert_true(stack_height(move->target) < height);
}

static void loses_stack(const Claim *c) {
    assert_side(c, 1, c->other);
    assert_captured_only_in(c, &c->played, &c->better, c->other, 2);
}

static void spares_stack(const Claim *c) {
    assert_captured_only_in(c, &c->better, &c->played, c->mover, 1);
}

static void passes(const Claim *c) {
    Move better = second_action(&c->better);
    assert_int_equal(second_action(&c->played).action, PASS);
    assert_string_equal(action_text(better.action).text, c->words[2]);
    assert_int_not_equal(better.action, PASS);
    assert_int_equal(stack_colour(better.target), c->words[1][0] == 's' ? c->mover : c->other);
}

static bool second_covers(const Replay *line, Colour colour, PieceType covered) {
    Move move = second_action(line);
    return move.action != PASS &&
           move.target == stack_of(colour, covered, stack_height(move.target));
}

static void buries(const Claim *c) {
    assert_side(c, 1, c->mover);
    assert_true(second_covers(&c->played, c->mover, type(c, 2)));
    assert_false(second_covers(&c->better, c->mover, type(c, 2)));
    assert_int_equal(stack_type(second_action(&c->played).moved), type(c, 3));
    assert_int_not_equal(type(c, 2), type(c, 3));
}

/* The words at `played` and `better` are those figures, and the better line's is in the right
 * direction for the side that word 2 names. */
static void assert_figures(const Claim *c, Colour colour, int played_word, int played,
                           int better_word, int better) {
    assert_side(c, 2, colour);
    assert_int_equal(number(c, played_word), played);
    assert_int_equal(number(c, better_word), better);
    assert_true(colour == c->mover ? played < better : played > better);
}

static void assert_type_count(const Claim *c, Colour colour) {
    assert_figures(c, colour, 3, showing(then(c, &c->played), colour, type(c, 4)), 5,
                   showing(then(c, &c->better), colour, type(c, 4)));
}

static void runs_low(const Claim *c) {
    assert_type_count(c, c->mover);
}

static void spares_type(const Claim *c) {
    assert_type_count(c, c->other);
}

static int tallest_of_type(const Position *position, Colour colour, PieceType shown) {
    return tallest(position, position_showing(position, colour, shown));
}

static void assert_stands_on(const Position *position, const char *name, Stack stack) {
    int found = 0;
    FOR_EACH_POINT (point, position_occupied(position))
        found += position->stacks[point] == stack && strcmp(point_text(point).text, name) == 0;
    assert_int_equal(found, 1);
}

static void assert_type_height(const Claim *c, Colour colour, int better_word) {
    assert_figures(c, colour, 4, tallest_of_type(then(c, &c->played), colour, type(c, 3)),
                   better_word, tallest_of_type(then(c, &c->better), colour, type(c, 3)));
}

static void stays_low(const Claim *c) {
    assert_type_height(c, c->mover, 5);
    assert_stands_on(then(c, &c->better), c->words[6],
                     stack_of(c->mover, type(c, 3), number(c, 5)));
}

static void lets_grow(const Claim *c) {
    assert_type_height(c, c->other, 6);
    assert_stands_on(then(c, &c->played), c->words[5],
                     stack_of(c->other, type(c, 3), number(c, 4)));
}

static void assert_out_of_reach_only_in(const Claim *c, const Replay *line, const Replay *other,
                                        Colour colour) {
    const Position *with = then(c, line);
    const Position *without = then(c, other);
    assert_side(c, 2, colour);
    assert_stands_on(with, c->words[5], stack_of(colour, type(c, 3), number(c, 4)));
    assert_true(number(c, 4) > tallest(with, with->by_colour[opponent(colour)]));
    assert_true(tallest_of_type(without, colour, type(c, 3)) <=
                tallest(without, without->by_colour[opponent(colour)]));
}

static void stays_in_reach(const Claim *c) {
    assert_out_of_reach_only_in(c, &c->better, &c->played, c->mover);
}

static void lets_out_of_reach(const Claim *c) {
    assert_out_of_reach_only_in(c, &c->played, &c->better, c->other);
}

static void assert_captures(const Claim *c, Colour colour) {
    assert_figures(c, colour, 3, captures(then(c, &c->played), colour), 4,
                   captures(then(c, &c->better), colour));
}

static void few_captures(const Claim *c) {
    assert_captures(c, c->mover);
}

static void many_captures(const Claim *c) {
    assert_captures(c, c->other);
}

static void loses_pieces(const Claim *c) {
    assert_side(c, 2, c->mover);
    assert_side(c, 4, c->other);
    assert_int_equal(pieces(then(c, &c->played), c->mover), number(c, 3));
    assert_int_equal(pieces(then(c, &c->played), c->other), number(c, 5));
    assert_int_equal(pieces(then(c, &c->better), c->mover), number(c, 6));
    assert_int_equal(pieces(then(c, &c->better), c->other), number(c, 7));
    assert_true(number(c, 3) - number(c, 5) < number(c, 6) - number(c, 7));
}

static void prefers(const Claim *c) {
    assert_starts_with(c->words[1], action_text(c->better.moves[0].action).text);
}

#define SIDE "(White|Black)"
#define TYPE "(Tzaar|Tzarra|Tott)"
#define NUMBER "([0-9]+)"
#define WHEN "(at once|in [0-9]+ turns)"
#define WORD "([^ ]+)"
#define AFTER "After (this turn|the reply|two turns each), " SIDE
#define STACK SIDE "'s " NUMBER "-high " TYPE " " WHEN ", with " WORD
#define THREAT "This does not stop " SIDE "'s threat to win (at once)"
#define NO_CAPTURE ", by leaving " SIDE " without a capture"
#define LAST ", by taking " SIDE "'s last " TYPE " with " WORD
#define TOO_TALL TYPE " that is too tall to be captured"

static const struct {
    const char *pattern;
    Kind kind;
    void (*check)(const Claim *);
} FORMS[SENTENCE_FORMS] = {
    {"This lets " SIDE " win " WHEN NO_CAPTURE, KIND_NO_CAPTURE, no_capture},
    {THREAT NO_CAPTURE, KIND_NO_CAPTURE, ignores_no_capture},
    {SIDE " covers its own last " TYPE " with " WORD, KIND_LAST_PIECE, covers_last},
    {"This lets " SIDE " win " WHEN LAST, KIND_LAST_PIECE, takes_last},
    {THREAT LAST, KIND_LAST_PIECE, ignores_takes_last},
    {"The better line wins " WHEN ", leaving " SIDE " without a " WORD, KIND_MISSED_WIN, wins},
    {"This lets " SIDE " capture " STACK, KIND_LOST_STACK, loses_stack},
    {"The better line captures " STACK, KIND_MISSED_ATTACK, spares_stack},
    {"This passes the second action, where the better turn (stacks|captures again) with " WORD,
     KIND_PASS, passes},
    {"This buries one of " SIDE "'s " TYPE "s under a " TYPE, KIND_COVERED_TYPE, buries},
    {AFTER " is down to " NUMBER " " TYPE "s?; the better line keeps " NUMBER, KIND_SCARCE_TYPE,
     runs_low},
    {AFTER " still has " NUMBER " " TYPE "s; the better line leaves " NUMBER, KIND_MISSED_ATTACK,
     spares_type},
    {AFTER "'s tallest " TYPE " is " NUMBER " high; the better line has one " NUMBER
           " high, on " WORD,
     KIND_UNGUARDED_TYPE, stays_low},
    {AFTER " has a " TYPE " " NUMBER " high, on " WORD
           "; the better line holds that type to " NUMBER " high",
     KIND_HEIGHT, lets_grow},
    {AFTER " has no " TOO_TALL "; the better line has one, " NUMBER " high on " WORD,
     KIND_UNGUARDED_TYPE, stays_in_reach},
    {AFTER " has a " TOO_TALL ", " NUMBER " high on " WORD "; in the better line it has none",
     KIND_HEIGHT, lets_out_of_reach},
    {AFTER " is down to " NUMBER " possible captures?; the better line keeps " NUMBER,
     KIND_MOBILITY, few_captures},
    {AFTER " still has " NUMBER " possible captures?; the better line leaves " NUMBER,
     KIND_MOBILITY, many_captures},
    {AFTER " has " NUMBER " pieces against " SIDE "'s " NUMBER "; in the better line it is " NUMBER
           " against " NUMBER,
     KIND_MATERIAL, loses_pieces},
    {"Nothing that is easy to count tells the lines apart; the engine prefers " WORD,
     KIND_POSITIONAL, prefers},
};

/* Returns the length of the sentence that `text` begins with, or 0 if it is not of this form. */
static int read_form(int form, const char *text, Claim *claim) {
    static regex_t patterns[SENTENCE_FORMS];
    static bool compiled[SENTENCE_FORMS];
    if (!compiled[form]) {
        char whole[256];
        snprintf(whole, sizeof whole, "^%s\\.", FORMS[form].pattern);
        assert_int_equal(regcomp(&patterns[form], whole, REG_EXTENDED), 0);
        compiled[form] = true;
    }
    regmatch_t parts[MOST_WORDS];
    if (regexec(&patterns[form], text, MOST_WORDS, parts, 0) != 0)
        return 0;
    for (int i = 1; i < MOST_WORDS && parts[i].rm_so >= 0; i++)
        snprintf(claim->words[i], sizeof claim->words[i], "%.*s",
                 (int)(parts[i].rm_eo - parts[i].rm_so), text + parts[i].rm_so);
    return (int)parts[0].rm_eo;
}

uint32_t assert_lines_show_reason(const Position *before, Turn played, const Explanation *why) {
    Claim claim = {.mover = before->mover,
                   .other = opponent(before->mover),
                   .played = {*before, .after = {*before}},
                   .better = {*before, .after = {*before}}};
    replay(&claim.played, &played, 1);
    replay(&claim.played, why->answer.turns, why->answer.count);
    replay(&claim.better, why->better.turns, why->better.count);
    uint32_t forms = 0;
    for (const char *text = why->reason.text; *text || !forms; text += *text == ' ') {
        int form = 0;
        int length = 0;
        while (!(length = read_form(form, text, &claim)))
            if (++form == SENTENCE_FORMS)
                fail_msg("no check is known for \"%s\"", text);
        if (!forms)
            assert_int_equal(why->kind, FORMS[form].kind);
        FORMS[form].check(&claim);
        forms |= 1U << form;
        text += length;
    }
    return forms;
}
