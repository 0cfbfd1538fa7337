/* The records of littlegolem.net, which spell a board and a turn in letters of their own. */
#include "record/sgf/dialect.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { ACTION_LETTERS = 4 };

/* Drops the white space of a wrapped line. Returns the whole length, though it may not fit. */
static size_t squeeze(const char *text, char *letters, size_t size) {
    size_t length = 0;
    memset(letters, 0, size);
    for (; *text; text++)
        if (!isspace((unsigned char)*text) && length++ < size - 1)
            letters[length - 1] = *text;
    return length;
}

static bool parse_board(const char *text, Position *start, Error *error) {
    char letters[POINTS + 1];
    size_t length = squeeze(text, letters, sizeof letters);
    if (length != POINTS)
        return fail(error, "expected %d letters, found %zu", POINTS, length);
    size_t good = strspn(letters, "abcABC");
    if (good < POINTS)
        return fail(error, "letter %zu is \"%c\", not a, b or c", good + 1, letters[good]);

    Layout layout = {.mover = WHITE, .phase = PHASE_OPENING};
    const char *next = letters;
    for (int x = 0; x < GRID; x++) {
        for (int y = GRID - 1; y >= 0; y--) {
            if (point_at(x, y) == NO_POINT)
                continue;
            int letter = (unsigned char)*next++;
            layout.stacks[point_at(x, y)] =
                stack_of(islower(letter) ? WHITE : BLACK, (PieceType)(tolower(letter) - 'a'), 1);
        }
    }
    return position_set(start, &layout, error);
}

/* Both letters run from k to s: the first along x, and the second against y. */
static bool parse_point(const char *text, Point *point, Error *error) {
    *point = point_at(tolower((unsigned char)text[0]) - 'k', 's' - tolower((unsigned char)text[1]));
    return *point != NO_POINT || fail(error, "\"%.2s\" is not a point of the board", text);
}

static bool parse_action(const char *text, Action *action, Error *error) {
    *action = PASS;
    if (strncasecmp(text, "pass", ACTION_LETTERS) == 0)
        return true;
    Point from = NO_POINT;
    Point to = NO_POINT;
    if (!parse_point(text, &from, error) || !parse_point(text + 2, &to, error))
        return false;
    *action = action_move(from, to);
    return from != to || fail(error, "\"%.4s\" goes nowhere", text);
}

/* "npmq", "prqq-kplp" or "osoq-pass". */
static bool parse_turn(const char *text, Turn *turn, Error *error) {
    char letters[2 * ACTION_LETTERS + 2];
    size_t length = squeeze(text, letters, sizeof letters);
    *turn = (Turn){NO_ACTION, NO_ACTION};
    if (length == ACTION_LETTERS)
        return parse_action(letters, &turn->first, error);
    if (length != 2 * ACTION_LETTERS + 1 || letters[ACTION_LETTERS] != '-')
        return fail(error, "expected a turn such as prqq-kplp, found \"%.20s\"", text);
    return parse_action(letters, &turn->first, error) &&
           parse_action(letters + ACTION_LETTERS + 1, &turn->second, error);
}

static bool claims(const Node *header) {
    const char *format = node_get(header, "FF");
    return format && strcasecmp(format, "tzaar") == 0;
}

static bool read_start(Reading *reading, const char *text, Position *start, Error *error) {
    (void)text;
    const char *board = node_get(&reading->header, "POS");
    if (!board)
        return fail(error, "there is no POS[] with the starting position");
    return parse_board(board, start, error) || fail_within(error, "POS[]");
}

const SgfDialect LITTLE_GOLEM_SGF = {claims, 1, read_start, .parse_turn = parse_turn};
