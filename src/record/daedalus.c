#include "record/daedalus.h"

#include "base/text.h"
#include "rules/notation.h"

#include <string.h>
#include <strings.h>

/* Moves past `word` and the white space before it, if it is next. */
static bool take(const char **text, const char *word) {
    *text += strspn(*text, WHITE_SPACE);
    if (strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    return true;
}

static bool refuse(const char *text, const char *expected, Error *error) {
    return *text ? fail(error, "expected %s at \"%.20s\"", expected, text)
                 : fail(error, "expected %s at the end", expected);
}

static bool expect(const char **text, const char *word, Error *error) {
    return take(text, word) || refuse(*text, word, error);
}

static bool read_type(const char **text, PieceType *type, Error *error) {
    for (*type = 0; *type < TYPES; (*type)++)
        if (take(text, type_name(*type)))
            return true;
    return refuse(*text, "Tzaar, Tzarra or Tott", error);
}

/* "{}", or a colour and then the pieces from the top down. */
static bool read_cell(const char **text, Stack *stack, Error *error) {
    if (!expect(text, "{", error))
        return false;
    if (take(text, "}"))
        return true;
    Colour colour = take(text, "WHITE") ? WHITE : BLACK;
    if (colour == BLACK && !take(text, "BLACK"))
        return refuse(*text, "WHITE or BLACK", error);
    PieceType top = TOTT;
    if (!expect(text, ",", error) || !read_type(text, &top, error))
        return false;
    int height = 1;
    for (PieceType buried = TOTT; take(text, ","); height++) {
        if (height == MAX_HEIGHT)
            return fail(error, "the stack is higher than %d", MAX_HEIGHT);
        if (!read_type(text, &buried, error))
            return false;
    }
    *stack = stack_of(colour, top, height);
    return expect(text, "}", error);
}

static bool read_cells(const char **text, Layout *layout, Error *error) {
    *layout = (Layout){.mover = WHITE, .phase = PHASE_FIRST};
    for (Point point = 0; point < POINTS; point++) {
        if (point > 0 && !take(text, ","))
            return **text && **text != '}'
                       ? refuse(*text, "a comma", error)
                       : fail(error, "it ends after %d of its %d cells", point, POINTS);
        if (!read_cell(text, &layout->stacks[point], error))
            return fail_within(error, "cell %d (%s)", point + 1, point_text(point).text);
    }
    return !take(text, ",") || fail(error, "it goes on after its %d cells", POINTS);
}

/* Reads the cells, within braces after the name if `whole`. */
static bool parse(const char *text, bool whole, Position *position, Error *error) {
    if (whole && !(expect(&text, DAEDALUS_BOARD_NAME, error) && expect(&text, "{", error)))
        return false;
    Layout layout;
    if (!read_cells(&text, &layout, error) || (whole && !expect(&text, "}", error)))
        return false;
    text += strspn(text, WHITE_SPACE);
    return *text ? refuse(text, "nothing more", error) : position_set(position, &layout, error);
}

bool daedalus_parse_cells(const char *text, Position *position, Error *error) {
    return parse(text, false, position, error);
}

bool daedalus_parse_board(const char *text, Position *position, Error *error) {
    return parse(text, true, position, error) || fail_within(error, "Daedalus board");
}
