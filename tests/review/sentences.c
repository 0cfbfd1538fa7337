#include "review/sentences.h"

#include "base/integer.h"
#include "rules/notation.h"
#include "support/check.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ACTIONS = 2 * (MAX_LINE_TURNS + 1), MOST_WORDS = 8 };

/* A line, action by action. */
typedef struct {
    Position end;
    int count;
    struct {
        Action action;
        Colour mover;
        Stack target;
        int turn;   /* of that mover's, from 1 */
        Turn whole; /* that it is a part of */
    } steps[MOST_ACTIONS];
    int turns[COLOURS];
} Film;

typedef struct {
    Position before;
    Film played;
    Film better;
    char words[MOST_WORDS][16]; /* the sentence's variable parts, from 1 */
} Claim;

static void shoot(Film *film, const Turn *turns, int count) {
    for (const Turn *turn = turns; turn < turns + count; turn++) {
        Colour mover = film->end.mover;
        film->turns[mover]++;
        for (int half = 0; half < (turn->second ? 2 : 1); half++) {
            Action action = half ? turn->second : turn->first;
            assert_true(action_check(&film->end, action, NULL));
            film->steps[film->count].action = action;
            film->steps[film->count].mover = mover;
            film->steps[film->count].target = film->end.stacks[action_to(action)];
            film->steps[film->count].turn = film->turns[mover];
            film->steps[film->count++].whole = *turn;
            action_play(&film->end, action);
        }
    }
}

static Colour side(const Claim *claim, int word) {
    return claim->words[word][0] == 'W' ? WHITE : BLACK;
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

static Stack stack_at(const Film *film, const Claim *claim, int word) {
    Point point = 0;
    assert_true(point_parse(claim->words[word], &point, NULL));
    return film->end.stacks[point];
}

static int showing(const Position *position, Colour colour, PieceType shown) {
    return set_size(position_showing(position, colour, shown));
}

static int tallest(const Position *position, Colour colour) {
    int most = 0;
    FOR_EACH_POINT (point, position->by_colour[colour])
        most = int_max(most, stack_height(position->stacks[point]));
    return most;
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

/* What the action of that name lands on, in that turn of that player's; 0 is any turn. */
static Stack target_of(const Film *film, Colour mover, int turn, const char *action) {
    for (int i = film->count - 1; i >= 0; i--)
        if (film->steps[i].mover == mover && (!turn || film->steps[i].turn == turn) &&
            strcmp(action_text(film->steps[i].action).text, action) == 0)
            return film->steps[i].target;
    fail_msg("%s is not played then", action);
    return EMPTY;
}

static void assert_last_is_hit(const Claim *c, Colour by, int turn, Colour colour, PieceType kind,
                               const char *action) {
    Stack target = target_of(&c->played, by, turn, action);
    assert_int_equal(colour, c->before.mover);
    assert_int_equal(stack_colour(target), colour);
    assert_int_equal(stack_type(target), kind);
    assert_string_equal(action_text(c->played.steps[c->played.count - 1].action).text, action);
    assert_int_equal(showing(&c->played.end, colour, kind), 0);
}

static void no_capture(const Claim *c) {
    assert_int_equal(side(c, 2), c->before.mover);
    assert_int_equal(c->played.end.mover, side(c, 2));
    assert_int_equal(captures(&c->played.end, side(c, 2)), 0);
    assert_int_equal(c->played.turns[side(c, 1)], number(c, 3));
}

static void covers(const Claim *c) {
    assert_last_is_hit(c, side(c, 1), 0, side(c, 1), type(c, 2), c->words[3]);
}

static void left_open(const Claim *c) {
    assert_last_is_hit(c, opponent(side(c, 1)), 1, side(c, 1), type(c, 2), c->words[3]);
    assert_int_equal(c->played.steps[c->played.count - 1].whole.second, NO_ACTION);
}

static void takes_last(const Claim *c) {
    assert_last_is_hit(c, side(c, 1), number(c, 4), side(c, 2), type(c, 3), c->words[5]);
}

static void wins(const Claim *c) {
    Outcome outcome = position_outcome(&c->better.end);
    assert_int_equal(outcome.winner, c->before.mover);
    assert_int_equal(side(c, 2), opponent(outcome.winner));
    assert_string_equal(ending_lack(outcome.ending), c->words[3]);
    assert_int_equal(c->better.turns[outcome.winner], number(c, 1));
}

static void places(const Claim *c) {
    Colour mover = c->before.mover;
    assert_string_equal(point_text(action_to(c->played.steps[0].action)).text, c->words[2]);
    assert_string_equal(point_text(action_to(c->better.steps[0].action)).text, c->words[4]);
    assert_int_equal(c->played.steps[0].mover, mover);
    assert_int_equal(action_placed_type(c->played.steps[0].action), type(c, 1));
    assert_int_equal(action_placed_type(c->better.steps[0].action), type(c, 3));
}

static void captures_stack(const Claim *c) {
    bool in_better = c->words[1][0] == 'T';
    Colour by = in_better ? c->before.mover : opponent(c->before.mover);
    Stack target = target_of(in_better ? &c->better : &c->played, by, number(c, 4), c->words[5]);
    assert_true(in_better || side(c, 1) == by);
    assert_int_equal(side(c, 2), opponent(by));
    assert_int_equal(stack_colour(target), side(c, 2));
    assert_int_equal(stack_height(target), number(c, 3));
}

static void assert_brought_down(const Claim *c, const Film *lower, const Film *higher) {
    assert_true(showing(&c->before, side(c, 1), type(c, 3)) > number(c, 2));
    assert_int_equal(showing(&lower->end, side(c, 1), type(c, 3)), number(c, 2));
    assert_int_equal(showing(&higher->end, side(c, 1), type(c, 3)), number(c, 4));
    assert_true(number(c, 2) < number(c, 4));
}

static void brought_down(const Claim *c) {
    assert_int_equal(side(c, 1), c->before.mover);
    assert_brought_down(c, &c->played, &c->better);
}

static void brings_down(const Claim *c) {
    assert_int_not_equal(side(c, 1), c->before.mover);
    assert_brought_down(c, &c->better, &c->played);
}

static void outgrown(const Claim *c) {
    Colour they = side(c, 1);
    assert_int_not_equal(they, c->before.mover);
    assert_int_equal(stack_colour(stack_at(&c->played, c, 2)), they);
    assert_int_equal(stack_height(stack_at(&c->played, c, 2)), number(c, 4));
    assert_int_equal(tallest(&c->played.end, they), number(c, 4));
    assert_int_equal(tallest(&c->played.end, opponent(they)), number(c, 5));
    assert_true(number(c, 4) > number(c, 5));
    assert_int_equal(strcmp(c->words[3], "becomes") == 0,
                     tallest(&c->before, they) <= tallest(&c->before, opponent(they)));
}

static void outgrows(const Claim *c) {
    Colour we = side(c, 1);
    assert_int_equal(we, c->before.mover);
    assert_int_equal(stack_colour(stack_at(&c->better, c, 3)), we);
    assert_int_equal(stack_height(stack_at(&c->better, c, 3)), number(c, 2));
    assert_int_equal(tallest(&c->better.end, we), number(c, 2));
    assert_true(tallest(&c->better.end, opponent(we)) < number(c, 2));
    assert_true(tallest(&c->played.end, opponent(we)) >= tallest(&c->played.end, we));
}

static void few_captures(const Claim *c) {
    assert_int_equal(side(c, 1), c->before.mover);
    assert_int_equal(captures(&c->played.end, side(c, 1)), number(c, 2));
    assert_int_equal(captures(&c->better.end, side(c, 1)), number(c, 3));
    assert_true(number(c, 2) < number(c, 3));
}

static void answers(const Claim *c) {
    int first = 0;
    while (first < c->played.count - 1 && c->played.steps[first].mover == c->before.mover)
        first++;
    assert_int_equal(c->played.steps[first].mover, side(c, 1));
    assert_int_not_equal(side(c, 1), c->before.mover);
    assert_string_equal(turn_text(c->played.steps[first].whole).text, c->words[2]);
}

static void starts(const Claim *c) {
    assert_string_equal(turn_text(c->better.steps[0].whole).text, c->words[1]);
}

#define SIDE "(White|Black)"
#define TYPE "(Tzaar|Tzarra|Tott)"
#define NUMBER "([0-9]+)"
#define WHEN "(at once|in [0-9]+ turns)"
#define WORD "([^ ]+)"

static const struct {
    const char *pattern;
    unsigned kinds;
    void (*check)(const Claim *);
} FORMS[SENTENCE_FORMS] = {
    {SIDE " leaves " SIDE " without a capture " WHEN, 1 << KIND_NO_CAPTURE, no_capture},
    {SIDE " covers its own last " TYPE " with " WORD, 1 << KIND_LAST_PIECE, covers},
    {"This leaves " SIDE "'s last " TYPE " open to " WORD, 1 << KIND_LAST_PIECE, left_open},
    {SIDE " takes " SIDE "'s last " TYPE " " WHEN ", with " WORD, 1 << KIND_LAST_PIECE, takes_last},
    {"The better line wins " WHEN ", leaving " SIDE " without a " WORD, 1 << KIND_MISSED_WIN, wins},
    {"This puts a " TYPE " on " WORD ", where the better line puts a " TYPE " on " WORD,
     1 << KIND_PLACEMENT, places},
    {"(White|Black|The better line) captures " SIDE "'s " NUMBER "-high stack " WHEN ", with " WORD,
     1 << KIND_LOST_STACK | 1 << KIND_MISSED_ATTACK, captures_stack},
    {SIDE " is brought down to " NUMBER " " TYPE "s?, where the better line keeps " NUMBER,
     1 << KIND_SCARCE_TYPE, brought_down},
    {"The better line brings " SIDE " down to " NUMBER " " TYPE "s?, where this leaves " NUMBER,
     1 << KIND_MISSED_ATTACK, brings_down},
    {SIDE "'s stack on " WORD " (becomes|ends as) the tallest on the board, " NUMBER
          " high to " NUMBER,
     1 << KIND_HEIGHT, outgrown},
    {"The better line gives " SIDE " the tallest stack on the board, " NUMBER " high on " WORD,
     1 << KIND_HEIGHT, outgrows},
    {SIDE " is left with " NUMBER " possible captures?, where the better line leaves " NUMBER,
     1 << KIND_MOBILITY, few_captures},
    {SIDE " answers with " WORD, 1 << KIND_POSITIONAL, answers},
    {"The better line starts with " WORD, 1 << KIND_POSITIONAL, starts},
};

static bool read_form(int form, const char *sentence, Claim *claim) {
    static regex_t patterns[SENTENCE_FORMS];
    static bool compiled[SENTENCE_FORMS];
    if (!compiled[form]) {
        char whole[256];
        snprintf(whole, sizeof whole, "^%s\\.$", FORMS[form].pattern);
        assert_int_equal(regcomp(&patterns[form], whole, REG_EXTENDED), 0);
        compiled[form] = true;
    }
    regmatch_t parts[MOST_WORDS];
    if (regexec(&patterns[form], sentence, MOST_WORDS, parts, 0) != 0)
        return false;
    for (int i = 1; i < MOST_WORDS && parts[i].rm_so >= 0; i++)
        snprintf(claim->words[i], sizeof claim->words[i], "%.*s",
                 (int)(parts[i].rm_eo - parts[i].rm_so), sentence + parts[i].rm_so);
    return true;
}

int assert_lines_show_reason(const Position *before, Turn played, const Explanation *why) {
    Claim claim = {.before = *before, .played.end = *before, .better.end = *before};
    shoot(&claim.played, &played, 1);
    shoot(&claim.played, why->answer.turns, why->answer.count);
    shoot(&claim.better, why->better.turns, why->better.count);
    for (int form = 0; form < SENTENCE_FORMS; form++) {
        if (!read_form(form, why->reason, &claim))
            continue;
        assert_true(FORMS[form].kinds >> why->kind & 1);
        FORMS[form].check(&claim);
        return form;
    }
    fail_msg("no check is known for \"%s\"", why->reason);
    return 0;
}
