#include "record/waltz.h"

#include "base/number.h"
#include "base/text.h"
#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = GRID * GRID, OFF_BOARD = 100, LONGEST_NUMBER = 11 };

static Point cell_point(int cell) {
    return point_at(cell % GRID, cell / GRID);
}

static int sign_of(Colour colour) {
    return colour == WHITE ? 1 : -1;
}

static bool read_numbers(const char *text, int numbers[WALTZ_NUMBERS], Error *error) {
    for (int count = 0; count < WALTZ_NUMBERS; count++) {
        text += strspn(text, WHITE_SPACE);
        size_t length = strcspn(text, WHITE_SPACE);
        if (!length)
            return fail(error, "it ends after %d of its %d numbers", count, WALTZ_NUMBERS);
        char word[LONGEST_NUMBER + 1] = "";
        memcpy(word, text, length < LONGEST_NUMBER ? length : LONGEST_NUMBER);
        int64_t number = 0;
        if (length > LONGEST_NUMBER || !parse_integer(word, -OFF_BOARD, OFF_BOARD, &number))
            return fail(error, "number %d of %d is \"%s\"", count + 1, WALTZ_NUMBERS, word);
        numbers[count] = (int)number;
        text += length;
    }
    return true;
}

static bool read_cell(int cell, int code, int height, Layout *layout, Error *error) {
    Point point = cell_point(cell);
    if (point == NO_POINT)
        return code == OFF_BOARD ||
               fail(error, "row %d, column %d is off the board, but its code is %d, not %d",
                    cell / GRID + 1, cell % GRID + 1, code, OFF_BOARD);
    if (abs(code) > TYPES)
        return fail(error, "%s has the code %d, not one from -3 to 3", point_text(point).text,
                    code);
    if (code ? height < 1 || height > MAX_HEIGHT : height != 0)
        return fail(error, "%s has the code %d but the height %d", point_text(point).text, code,
                    height);
    if (code)
        layout->stacks[point] =
            stack_of(code > 0 ? WHITE : BLACK, (PieceType)(TYPES - abs(code)), height);
    return true;
}

static bool read_layout(const char *text, Layout *layout, Error *error) {
    int numbers[WALTZ_NUMBERS] = {0};
    if (!read_numbers(text, numbers, error))
        return false;
    if (abs(numbers[0]) != 1)
        return fail(error, "the side to move is %d, not 1 or -1", numbers[0]);
    *layout = (Layout){.mover = numbers[0] > 0 ? WHITE : BLACK, .phase = PHASE_FIRST};
    for (int cell = 0; cell < CELLS; cell++)
        if (!read_cell(cell, numbers[1 + cell], numbers[1 + CELLS + cell], layout, error))
            return false;
    return true;
}

bool waltz_parse(const char *text, Position *position, Error *error) {
    Layout layout;
    return (read_layout(text, &layout, error) && position_set(position, &layout, error)) ||
           fail_within(error, "Waltz position");
}

static int cell_code(const Position *position, Point point) {
    if (point == NO_POINT)
        return OFF_BOARD;
    Stack stack = position->stacks[point];
    return stack ? sign_of(stack_colour(stack)) * (TYPES - (int)stack_type(stack)) : 0;
}

static int cell_height(const Position *position, Point point) {
    return point == NO_POINT ? 0 : stack_height(position->stacks[point]);
}

static void write_grid(const Position *position, int (*number)(const Position *, Point),
                       Buffer *out) {
    for (int cell = 0; cell < CELLS; cell++)
        buffer_printf(out, "%d%c", number(position, cell_point(cell)),
                      cell % GRID == GRID - 1 ? '\n' : ' ');
}

bool waltz_write(const Position *position, Buffer *out, Error *error) {
    if (position->phase == PHASE_PLACE || position->phase == PHASE_SECOND)
        return fail(error, "a Waltz position cannot hold %s",
                    position->phase == PHASE_PLACE ? "the placing phase" : "a half-played turn");
    buffer_printf(out, "%d\n", sign_of(position->mover));
    write_grid(position, cell_code, out);
    write_grid(position, cell_height, out);
    return !out->failed || fail(error, "out of memory");
}
