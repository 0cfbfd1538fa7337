#include "front/daedalus/message.h"

#include "base/buffer.h"
#include "base/number.h"
#include "record/daedalus.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const DaedalusEnding ENDINGS[] = {
    {.name = "YouWin", .meaning = "tzaar won"},
    {.name = "YouLose", .meaning = "tzaar lost"},
    {"IllegalMove", "tzaar lost by an illegal move", DAEDALUS_LOST, REASON_ILLEGAL},
    {"OpponentMadeIllegalMove", "tzaar won by the opponent's illegal move", DAEDALUS_WON,
     REASON_ILLEGAL},
    {"OpponentDisconnected", "tzaar won, as the opponent left", DAEDALUS_WON, REASON_CRASH},
    {"OpponentResigned", "tzaar won, as the opponent resigned", DAEDALUS_WON, REASON_RESIGN},
    {.name = "Draw", .meaning = "the manager called it a draw"},
    {.name = "None", .meaning = "the manager stopped the game"},
};

/* The manager counts a column's points from 0, and skips no number at the hole. */
static int row_of(Point point) {
    int row = 0;
    while (row < point && point_x(point - row - 1) == point_x(point))
        row++;
    return row;
}

static Point point_from(int64_t column, int64_t row) {
    for (Point point = 0; point < POINTS; point++)
        if (point_x(point) == column && row_of(point) == row)
            return point;
    return NO_POINT;
}

DaedalusLine daedalus_move_line(Action action) {
    DaedalusLine line = {"Move{}\r\n"};
    Point from = action_from(action);
    Point to = action_to(action);
    if (action != PASS)
        snprintf(line.text, sizeof line.text, "Move{%d,%d,%d,%d}\r\n", point_x(from), row_of(from),
                 point_x(to), row_of(to));
    return line;
}

/* Reads "c1,r1,c2,r2", and cuts `text` up on the way. */
static bool parse_coordinates(char *text, int64_t numbers[4]) {
    for (int i = 0; i < 4; i++) {
        char *end = text + strcspn(text, ",");
        if ((*end == ',') != (i < 3))
            return false;
        *end = '\0';
        if (!parse_integer(text + (*text == '+'), 0, GRID, &numbers[i]))
            return false;
        text = end + 1;
    }
    return true;
}

static bool parse_move(char *payload, DaedalusMessage *message, Error *error) {
    message->move = PASS;
    if (*payload == '\0')
        return true;
    int64_t numbers[4];
    if (!parse_coordinates(payload, numbers))
        return fail(error, "expected nothing, or two pairs of column and row");
    Point from = point_from(numbers[0], numbers[1]);
    Point to = point_from(numbers[2], numbers[3]);
    if (from == NO_POINT || to == NO_POINT || from == to)
        return fail(error, "expected two different points of the board");
    message->move = action_move(from, to);
    return true;
}

static bool check_game(const char *payload, Error *error) {
    return strstr(payload, ";Tzaar;") || fail(error, "the manager's game is not Tzaar");
}

static bool parse_player(const char *payload, DaedalusMessage *message, Error *error) {
    message->player = strcmp(payload, "One") == 0 ? WHITE : BLACK;
    return message->player == WHITE || strcmp(payload, "Two") == 0 ||
           fail(error, "expected One or Two");
}

static bool parse_ending(const char *payload, DaedalusMessage *message, Error *error) {
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        message->ending = &ENDINGS[i];
        if (strcmp(payload, ENDINGS[i].name) == 0)
            return true;
    }
    return fail(error, "unknown ending");
}

static DaedalusKind kind_named(const char *name) {
    static const char *const names[DAEDALUS_IGNORED] = {
        [DAEDALUS_VERSION] = "Version",
        [DAEDALUS_PLAYER] = "YourPlayerNumber",
        [DAEDALUS_BOARD] = DAEDALUS_BOARD_NAME,
        [DAEDALUS_YOUR_TURN] = "YourTurn",
        [DAEDALUS_MOVE] = "Move",
        [DAEDALUS_GAME_OVER] = "GameOver",
    };
    DaedalusKind kind = DAEDALUS_VERSION;
    while (kind < DAEDALUS_IGNORED && strcmp(name, names[kind]) != 0)
        kind++;
    return kind;
}

static bool parse_payload(char *payload, DaedalusMessage *message, Error *error) {
    switch (message->kind) {
    case DAEDALUS_VERSION:
        return check_game(payload, error);
    case DAEDALUS_PLAYER:
        return parse_player(payload, message, error);
    case DAEDALUS_BOARD:
        return daedalus_parse_cells(payload, &message->board, error);
    case DAEDALUS_MOVE:
        return parse_move(payload, message, error);
    case DAEDALUS_GAME_OVER:
        return parse_ending(payload, message, error);
    default:
        return true;
    }
}

/* As the manager does, it takes the payload from the first brace to the last. */
static bool parse_bare(char *text, DaedalusMessage *message, Error *error) {
    char *open = text ? strchr(text, '{') : NULL;
    if (!open)
        return fail(error, "expected a message of the form Name{...}");
    *open = '\0';
    message->kind = kind_named(text);
    char *close = strrchr(open + 1, '}');
    if (!close)
        return message->kind == DAEDALUS_IGNORED || fail(error, "%s: no closing brace", text);
    *close = '\0';
    return parse_payload(open + 1, message, error) || fail_within(error, "%s", text);
}

/* The manager passes on an opponent's message as it came, and itself ignores white space. */
bool daedalus_message_parse(const char *line, size_t length, DaedalusMessage *message,
                            Error *error) {
    Buffer bare = {0};
    for (size_t i = 0; i < length; i++)
        if (line[i] != '\0' && !isspace((unsigned char)line[i]))
            buffer_add_char(&bare, line[i]);
    bool parsed =
        bare.failed ? fail(error, "out of memory") : parse_bare(bare.data, message, error);
    buffer_destroy(&bare);
    return parsed;
}
