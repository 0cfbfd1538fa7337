#include "rules/notation.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\r\n"

enum { MOST_QUOTED = 24, LONGEST_RETYPED = 1024 };

const char *ending_name(Ending ending) {
    static const char *const names[] = {"no_tzaars", "no_tzarras", "no_totts", "no_capture",
                                        "none"};
    return names[ending];
}

const char *ending_lack(Ending ending) {
    return ending == END_NO_CAPTURE ? "capture" : type_name((PieceType)ending);
}

ShortText stack_text(Stack stack) {
    if (stack == EMPTY)
        return (ShortText){"."};
    ShortText written = {{0}};
    char *next = written.text;
    int height = stack_height(stack);
    if (height > 9)
        *next++ = (char)('0' + height / 10);
    if (height > 1)
        *next++ = (char)('0' + height % 10);
    *next = (stack_colour(stack) == WHITE ? "ZRT" : "zrt")[stack_type(stack)];
    return written;
}

ShortText action_text(Action action) {
    if (action == PASS)
        return (ShortText){"pass"};
    ShortText to = point_text(action_to(action));
    if (action_is_placement(action))
        return (ShortText){{type_letter(action_placed_type(action)), '@', to.text[0], to.text[1]}};
    ShortText from = point_text(action_from(action));
    return (ShortText){{from.text[0], from.text[1], '-', to.text[0], to.text[1]}};
}

ShortText turn_text(Turn turn) {
    ShortText written = action_text(turn.first);
    if (turn.second != NO_ACTION)
        stpcpy(stpcpy(strchr(written.text, '\0'), ","), action_text(turn.second).text);
    return written;
}

static const char *phase_name(Phase phase) {
    return phase == PHASE_PLACE ? "place" : phase == PHASE_SECOND ? "2" : "1";
}

PositionText position_text(const Position *position) {
    PositionText written;
    char *next = written.text;
    for (Point point = 0; point < POINTS; point++) {
        if (point > 0 && point_x(point) != point_x(point - 1))
            *next++ = '/';
        next = stpcpy(next, stack_text(position->stacks[point]).text);
    }
    stpcpy(stpcpy(next, position->mover == WHITE ? " w " : " b "), phase_name(position->phase));
    return written;
}

size_t notation_take_plain(const char **text, char plain[PLAIN_BYTES]) {
    static const struct {
        const char *typed;
        const char *set; /* in UTF-8, with a space after each */
    } TYPESET[] = {
        {"-",
         "\u2010 \u2011 \u2012 \u2013 \u2014 \u2015 \u2212 \ufe58 \ufe63 \uff0d \u30fc \u2192 "},
        {" ", "\u00a0 \u2002 \u2003 \u2007 \u2009 \u202f \u3000 \ufeff "},
        {"x", "\u00d7 "},
        {",", "\uff0c \u3001 "},
        {"...", "\u2026 "},
    };
    for (size_t i = 0; (unsigned char)**text >= 0x80 && i < sizeof TYPESET / sizeof *TYPESET; i++) {
        for (const char *set = TYPESET[i].set; *set; set += strcspn(set, " ") + 1) {
            if (strncmp(*text, set, strcspn(set, " ")) == 0) {
                *text += strcspn(set, " ");
                return (size_t)(stpcpy(plain, TYPESET[i].typed) - plain);
            }
        }
    }
    plain[0] = **text;
    plain[1] = '\0';
    *text += plain[0] != '\0';
    return plain[0] != '\0';
}

/* Gives `text` as it was typed: itself if it is ASCII, or too long for `copy`. */
static const char *retyped(const char *text, char copy[LONGEST_RETYPED]) {
    const char *next = text;
    while (*next && (unsigned char)*next < 0x80)
        next++;
    if (!*next || strlen(text) > LONGEST_RETYPED - PLAIN_BYTES)
        return text;
    for (char *end = copy; *text;)
        end += notation_take_plain(&text, end);
    return copy;
}

/* Part of a longer text. */
typedef struct {
    const char *text;
    size_t length;
} Word;

/* The arguments of "%.*s" that quote a word in an error. */
#define QUOTED(word) (int)((word).length < MOST_QUOTED ? (word).length : MOST_QUOTED), (word).text

static Word next_word(const char **text, const char *ends) {
    *text += strspn(*text, SPACES);
    Word word = {*text, strcspn(*text, ends)};
    *text += word.length;
    *text += strspn(*text, SPACES);
    return word;
}

/* Not tolower, since a library's host may have set a locale in which I and i are no pair. */
static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool word_is(Word word, const char *lower) {
    for (size_t i = 0; i < word.length; i++)
        if (lower_case(word.text[i]) != lower[i])
            return false;
    return !lower[word.length];
}

bool keyword_is(const char *text, const char *lower) {
    return word_is((Word){text, strlen(text)}, lower);
}

static bool read_colour(Word word, Colour *colour) {
    bool white = word_is(word, "w") || word_is(word, "white");
    if (!white && !word_is(word, "b") && !word_is(word, "black"))
        return false;
    *colour = white ? WHITE : BLACK;
    return true;
}

bool colour_parse(const char *text, Colour *colour) {
    return read_colour((Word){text, strlen(text)}, colour);
}

static bool read_type(char letter, PieceType *type) {
    for (*type = TZAAR; *type < TYPES; (*type)++)
        if (lower_case(letter) == lower_case(type_letter(*type)))
            return true;
    return false;
}

static bool read_point(Word word, Point *point, Error *error) {
    if (word_is(word, "e5"))
        return fail(error, "e5 is the hole; Waltz and some sites number column e without it, so "
                           "that their E5 is our e6, and their E8 our e9");
    if (word.length == 2 && word.text[1] >= '1') {
        int x = lower_case(word.text[0]) - 'a';
        *point = point_at(x, word.text[1] - '1' + column_base(x));
        if (*point != NO_POINT)
            return true;
    }
    return fail(error, "\"%.*s\" is not a point of the board", QUOTED(word));
}

bool point_parse(const char *text, Point *point, Error *error) {
    return read_point((Word){text, strlen(text)}, point, error);
}

static bool read_action(Word word, Action *action, Error *error) {
    if (word_is(word, "pass")) {
        *action = PASS;
        return true;
    }
    if (word.length != 4 && (word.length != 5 || !strchr("-xX", word.text[2])))
        return fail(error, "\"%.*s\" is not an action such as c3-d4, Z@c3 or pass", QUOTED(word));
    Word source = {word.text, 2};
    Word target = {word.text + word.length - 2, 2};
    Point from = NO_POINT;
    Point to = NO_POINT;
    if (word.length == 4 && word.text[1] == '@') {
        PieceType type = TZAAR;
        if (!read_type(word.text[0], &type))
            return fail(error, "\"%.1s\" is not a piece: Z, R or T", word.text);
        if (!read_point(target, &to, error))
            return false;
        *action = action_place(type, to);
        return true;
    }
    if (!read_point(source, &from, error) || !read_point(target, &to, error))
        return false;
    if (from == to)
        return fail(error, "\"%.*s\" starts and ends on one point", QUOTED(word));
    *action = action_move(from, to);
    return true;
}

bool turn_parse(const char *text, Turn *turn, Error *error) {
    char copy[LONGEST_RETYPED];
    text = retyped(text, copy);
    Turn read = {NO_ACTION, NO_ACTION};
    if (!read_action(next_word(&text, SPACES ","), &read.first, error))
        return false;
    if (*text) {
        text += *text == ',';
        if (!read_action(next_word(&text, SPACES ","), &read.second, error))
            return false;
    }
    if (*text)
        return fail(error, "a turn has at most two actions");
    *turn = read;
    return true;
}

static bool read_stack(const char **text, Stack *stack, Error *error) {
    if (**text == '.') {
        (*text)++;
        *stack = EMPTY;
        return true;
    }
    int height = isdigit((unsigned char)**text) ? 0 : 1;
    for (; isdigit((unsigned char)**text) && height <= MAX_HEIGHT; (*text)++)
        height = 10 * height + **text - '0';
    if (height < 1 || height > MAX_HEIGHT)
        return fail(error, "a height is from 1 to %d", MAX_HEIGHT);
    PieceType type = TZAAR;
    if (!read_type(**text, &type))
        return fail(error, "expected a dot, or a piece: one of ZRT or zrt");
    *stack = stack_of(isupper((unsigned char)**text) ? WHITE : BLACK, type, height);
    (*text)++;
    return true;
}

static bool read_board(Word board, Stack stacks[POINTS], Error *error) {
    const char *text = board.text;
    const char *end = text + board.length;
    for (Point point = 0; point < POINTS; point++) {
        int x = point_x(point);
        if (text == end || *text == '/')
            return fail(error, "the board lacks %s: column %c is too short or missing",
                        point_text(point).text, 'a' + x);
        if (!read_stack(&text, &stacks[point], error))
            return fail_within(error, "at %s", point_text(point).text);
        bool last = point == POINTS - 1;
        if (text == end || (!last && point_x(point + 1) == x))
            continue;
        if (*text++ != '/')
            return fail(error, "column %c has too many points", 'a' + x);
        if (last)
            return fail(error, "the board has more than nine columns");
    }
    return true;
}

static bool read_phase(Word word, Phase *phase) {
    static const Phase written[] = {PHASE_PLACE, PHASE_FIRST, PHASE_SECOND};
    for (size_t i = 0; i < sizeof written / sizeof *written; i++) {
        *phase = written[i];
        if (word_is(word, phase_name(*phase)))
            return true;
    }
    return false;
}

bool layout_parse(const char *text, Layout *layout, Error *error) {
    char copy[LONGEST_RETYPED];
    text = retyped(text, copy);
    if (!read_board(next_word(&text, SPACES), layout->stacks, error))
        return false;
    if (!read_colour(next_word(&text, SPACES), &layout->mover))
        return fail(error, "expected the side to move after the board: w or b");
    if (!read_phase(next_word(&text, SPACES), &layout->phase))
        return fail(error, "expected the phase after the side to move: place, 1 or 2");
    if (*text)
        return fail(error, "unexpected text after the phase");
    return true;
}

bool position_parse(const char *text, Position *position, Error *error) {
    Layout layout;
    return layout_parse(text, &layout, error) && position_set(position, &layout, error);
}
