/* The board, drawn in plain text. */
#include "gtp/handlers.h"
#include "rules/notation.h"

/* The columns stand upright, and each is half a step off its neighbours. So a text row is half a
 * step: the point x, y is on row 2y - x, counted upwards. */
enum { COLUMN_WIDTH = 5 };
enum { TOP_ROW = 2 * GRID - MIDDLE, BOTTOM_ROW = -2 - MIDDLE };

/* A stack, the hole, or beyond either end of a column, the name of its last point. */
static ShortText cell_text(const Position *position, int x, int y) {
    if (x == MIDDLE && y == MIDDLE)
        return (ShortText){"()"};
    if (point_at(x, y) != NO_POINT)
        return stack_text(position->stacks[point_at(x, y)]);
    Point end = point_at(x, y < MIDDLE ? y + 1 : y - 1);
    return end == NO_POINT ? (ShortText){""} : point_text(end);
}

static void write_row(Buffer *text, const Position *position, int row) {
    size_t start = text->length;
    for (int x = row & 1; x < GRID; x += 2) {
        ShortText cell = cell_text(position, x, (row + x) / 2);
        if (*cell.text)
            buffer_printf(text, "%*s", (x + 1) * COLUMN_WIDTH - (int)(text->length - start),
                          cell.text);
    }
    buffer_add_char(text, '\n');
}

static void write_counts(Buffer *text, const Position *position, Colour colour) {
    buffer_printf(text, "%s:", colour_name(colour));
    for (PieceType type = TZAAR; type < TYPES; type++) {
        int count = set_size(position_showing(position, colour, type));
        buffer_printf(text, "%s %d %s%s (%s)", type == TZAAR ? "" : ",", count, type_name(type),
                      count == 1 ? "" : "s", stack_text(stack_of(colour, type, 1)).text);
    }
    buffer_add_char(text, '\n');
}

static void write_status(Buffer *text, const Position *position) {
    static const char *const tasks[] = {
        [PHASE_PLACE] = "place a piece",
        [PHASE_OPENING] = "open with one capture",
        [PHASE_FIRST] = "capture, and then capture, stack or pass",
        [PHASE_SECOND] = "finish the turn: capture, stack or pass",
    };
    Outcome outcome = position_outcome(position);
    if (outcome.ending == END_NONE)
        buffer_printf(text, "%s to %s\n", colour_name(position->mover), tasks[position->phase]);
    else
        buffer_printf(text, "%s has won: %s has no %s\n", colour_name(outcome.winner),
                      colour_name(opponent(outcome.winner)), ending_lack(outcome.ending));
}

bool handle_showboard(Call *call) {
    const Position *position = &call->session->game.position;
    Buffer *text = call->reply;
    buffer_add_char(text, '\n');
    for (int row = TOP_ROW; row >= BOTTOM_ROW; row--)
        write_row(text, position, row);
    write_counts(text, position, WHITE);
    write_counts(text, position, BLACK);
    write_status(text, position);
    return true;
}
