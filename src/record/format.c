#include "record/format.h"

#include "record/blanks.h"
#include "record/daedalus.h"
#include "record/sgf.h"
#include "record/waltz.h"
#include "rules/notation.h"

#include <ctype.h>
#include <string.h>

/* More than a title has: numbers in a row, and slashes or piece letters in one word. */
enum { TELLING_NUMBERS = 10, TELLING_SLASHES = 5, TELLING_LETTERS = 5 };

/* What follows may be cut off anywhere, but is no smiley. */
static bool shows_sgf(Source *source) {
    if (source_peek(source, 0) != '(')
        return false;
    size_t ahead = look_past_blanks(source, 1);
    if (source_peek(source, ahead) != ';')
        return source_peek(source, ahead) == EOF;
    int first = source_peek(source, look_past_blanks(source, ahead + 1));
    return first == EOF || isalpha(first);
}

static bool shows_daedalus(Source *source) {
    return source_shows(source, 0, DAEDALUS_BOARD_NAME) &&
           source_peek(source, look_past_blanks(source, strlen(DAEDALUS_BOARD_NAME))) == '{';
}

static bool shows_numbers(Source *source) {
    size_t ahead = 0;
    for (int count = 0; count < TELLING_NUMBERS; count++) {
        ahead += source_peek(source, ahead) == '-';
        if (!isdigit(source_peek(source, ahead)))
            return false;
        while (isdigit(source_peek(source, ahead)))
            ahead++;
        if (!ends_word(source, ahead))
            return false;
        ahead = look_past_blanks(source, ahead);
    }
    return true;
}

/* Loose on purpose: a mistyped position must be refused, not skipped as a title. */
static bool shows_board(Source *source) {
    int slashes = 0;
    int letters = 0;
    size_t foreign = 0;
    size_t length = 0;
    for (; !ends_word(source, length); length++) {
        int byte = source_peek(source, length);
        slashes += byte == '/';
        letters += isalpha(byte) != 0;
        foreign += !isdigit(byte) && !strchr("./ZRTzrt", byte);
    }
    if (slashes >= TELLING_SLASHES)
        return foreign <= length / 4;
    return slashes > 0 && !foreign && letters >= TELLING_LETTERS;
}

/* Part of a game whose start is lost. */
static bool shows_fragment(Source *source) {
    static const char *const SIGNS[] = {";W[", ";B[", "FF[", "GM[", "{WHITE,", "{BLACK,"};
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (source_shows(source, 0, SIGNS[i]))
            return true;
    return false;
}

/* Tells a game that was cut off, and then appended to, from one that holds variations. */
static bool expect_same_game(Source *source, Error *error) {
    return !source_shows(source, 0, "(;FF[") ||
           fail(error, "the next game starts before this one ends");
}

static bool cut_sgf_value(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    for (;;) {
        int byte = source_take(source);
        if (!scanner_keep(scanner, byte, error) ||
            (byte == '\\' && !scanner_keep(scanner, source_take(source), error)))
            return false;
        if (byte == ']')
            return true;
        if (byte == '\n' && source_shows(source, 0, "(;FF[4]"))
            return expect_same_game(source, error);
    }
}

static bool cut_nested(Scanner *scanner, Error *error) {
    const char *brackets = source_peek(&scanner->source, 0) == '(' ? "()" : "{}";
    for (int depth = 0;;) {
        int byte = take_plain(&scanner->source);
        if (!scanner_keep(scanner, byte, error) || (byte == '[' && !cut_sgf_value(scanner, error)))
            return false;
        if (byte == brackets[0] && ++depth > MAX_NESTING) {
            scanner->stopped = true;
            return fail(error, "the game is nested deeper than the limit of %d", MAX_NESTING);
        }
        if (byte == brackets[1] && --depth == 0)
            return true;
        if (!expect_same_game(&scanner->source, error))
            return false;
    }
}

static bool cut_position(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    bool has_board = shows_board(source);
    while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '#')
        if (!scanner_keep(scanner, take_plain(source), error))
            return false;
    return has_board || fail(error, "this is neither a position nor a # comment");
}

static bool cut_numbers(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    for (int count = 0; count < WALTZ_NUMBERS; count++) {
        skip_blanks_and_comments(source);
        while (!ends_word(source, 0))
            if (!scanner_keep(scanner, source_take(source), error))
                return false;
        if (!scanner_keep(scanner, ' ', error))
            return false;
    }
    return true;
}

static bool refuse_fragment(Scanner *scanner, Error *error) {
    skip_line(&scanner->source);
    return fail(error, "this is part of a game whose start is missing");
}

static const Format FORMATS[] = {
    {NULL, shows_sgf, cut_nested, .may_be_torn = true, .parse_game = sgf_parse},
    {NULL, shows_daedalus, cut_nested, .parse_position = daedalus_parse_board},
    {"\r\n", shows_numbers, cut_numbers, .parse_position = waltz_parse},
    {WHITE_SPACE, shows_board, cut_position, .is_one_line = true, .parse_position = position_parse},
    {NULL, shows_fragment, .cut = refuse_fragment},
    {0},
};

const Format *format_shown(Source *source, int previous) {
    for (const Format *format = FORMATS; format->shows; format++)
        if ((!format->after || strchr(format->after, previous)) && format->shows(source))
            return format;
    return NULL;
}
