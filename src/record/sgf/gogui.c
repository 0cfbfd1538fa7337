/* The games that GoGui saves: a node for each click on its grid, and no word of the start. */
#include "record/sgf/dialect.h"

#include "record/sgf/syntax.h"
#include "rules/notation.h"
#include "rules/start.h"

#include <string.h>
#include <strings.h>

/* With `--start random` and no seed, White's first clicks mix the board. */
enum { GUESS_UNMIXED, GUESS_MIXED, GUESSES, MIXING_CLICKS = 3 };
enum { CENTRE = NO_POINT, OFF_THE_BOARD = -1 };

static bool claims(const Node *header) {
    const char *program = node_get(header, "AP");
    const char *game = node_get(header, "GM");
    return program && strncasecmp(program, "gogui", strlen("gogui")) == 0 &&
           (!game || strcmp(game, "1") == 0);
}

static bool is_pass(const char *text) {
    return !text[0] || strcmp(text, "tt") == 0;
}

/* Numbered as the source of an action is. The trays of pieces lie in the grid's free corners. */
static int clicked_spot(const char *text, Colour colour) {
    if (strlen(text) != 2)
        return OFF_THE_BOARD;
    int x = text[0] - 'a';
    int y = GRID - 1 - (text[1] - 'a');
    if (point_at(x, y) != NO_POINT || (x == MIDDLE && y == MIDDLE))
        return point_at(x, y);
    int edge = colour == WHITE ? x : y;
    int type = colour == WHITE ? y : x;
    return edge == GRID - 1 && type >= 0 && type < TYPES ? POINTS + type : OFF_THE_BOARD;
}

/* Fills in White's first clicks along the main line, and returns their count. */
static int first_clicks(const char *text, int spots[MIXING_CLICKS]) {
    SgfCursor cursor = {.next = text};
    int count = 0;
    SgfToken token = SGF_NODE_END;
    while (token != SGF_BAD && count < MIXING_CLICKS && !strchr(")", sgf_peek(&cursor))) {
        if (token == SGF_NODE_END) {
            cursor.next += *cursor.next == '(';
            sgf_enter_node(&cursor);
        }
        token = sgf_next_value(&cursor, NULL);
        if (token == SGF_VALUE && strcmp(cursor.name, "W") == 0)
            spots[count++] = clicked_spot(cursor.property.value, WHITE);
    }
    sgf_cursor_destroy(&cursor);
    return count;
}

static bool read_start(Reading *reading, const char *text, Position *start, Error *error) {
    int spots[MIXING_CLICKS];
    int count = first_clicks(text, spots);
    if (reading->guess == GUESS_UNMIXED) {
        position_start(start, count && spots[0] >= POINTS ? START_TOURNAMENT : START_FIXED, 0);
        return true;
    }
    uint64_t seed = 0;
    for (int i = 0; i < MIXING_CLICKS; i++) {
        if (i == count || spots[i] < 0 || spots[i] >= POINTS)
            return fail(error, "its first clicks do not mix a board");
        seed = seed * POINTS + (uint64_t)spots[i] + 1;
    }
    position_start(start, START_RANDOM, seed);
    return true;
}

static bool is_own(const Position *position, int spot) {
    return position->phase == PHASE_PLACE
               ? spot >= POINTS
               : spot < POINTS && set_has(position->by_colour[position->mover], spot);
}

/* A click on one's own stack moves the selection there, unless it can mean stacking. */
static bool click(Reading *reading, int spot, Error *error) {
    const Position *position = &reading->builder.position;
    int lifted = reading->hand.lifted;
    reading->hand.lifted = NOTHING_LIFTED;
    if (spot == CENTRE)
        return builder_play(&reading->builder, (Turn){.first = PASS}, error);
    if (spot == lifted)
        return true;
    if (is_own(position, spot) && (lifted == NOTHING_LIFTED || position->phase != PHASE_SECOND)) {
        reading->hand.lifted = spot;
        return true;
    }
    if (lifted == NOTHING_LIFTED)
        return fail(error, "%s has nothing there to move", colour_name(position->mover));
    return builder_play(&reading->builder, (Turn){.first = action_move(lifted, spot)}, error);
}

static bool play(Reading *reading, Colour colour, const char *text, Error *error) {
    /* GoGui's matches alternate strictly, so the side that waits passes. */
    if (!builder_check_mover(&reading->builder, colour, error))
        return is_pass(text);
    int spot = is_pass(text) ? CENTRE : clicked_spot(text, colour);
    if (spot == OFF_THE_BOARD)
        return fail(error, "that is no point of the board");
    if (reading->guess == GUESS_MIXED && reading->hand.clicks++ < MIXING_CLICKS)
        return reading->builder.branch.is_main || fail(error, "it mixes another board");
    return click(reading, spot, error);
}

const SgfDialect GOGUI_SGF = {
    claims, GUESSES, read_start, .play = play,
    .advice = "GoGui saves clicks without their start, and these fit none that can be told from "
              "them. Open the game in tzaar-gogui, with its --start and --seed, and choose Tools > "
              "Analyze Commands > Export TZAAR Record. The best fit fails"};
