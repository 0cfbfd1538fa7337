#include "rules/position.h"

#include "base/lanes.h"

#include <string.h>

/* The link of a point whose neighbour in that direction is `next`. */
static uint8_t link_from(const Position *position, Point next, int direction) {
    /* By a mask, as a branch would be a coin toss. */
    uint8_t beyond = position->links[direction][next];
    return (uint8_t)(beyond ^ ((beyond ^ next) & -(position->stacks[next] != EMPTY)));
}

void position_restore(Position *position, const Layout *layout) {
    *position = (Position){.mover = layout->mover, .phase = layout->phase};
    memcpy(position->stacks, layout->stacks, POINTS);
    PointSet occupied = 0;
    for (Point point = 0; point < POINTS; point++)
        occupied |= (PointSet)(layout->stacks[point] != EMPTY) << point;
    FOR_EACH_POINT (point, occupied) {
        Stack stack = layout->stacks[point];
        position->by_colour[stack_colour(stack)] |= set_of(point);
        position->by_type[stack_type(stack)] |= set_of(point);
        position->stacks_key ^= stack_key(point, stack);
    }
    memset(position->links, NO_POINT, sizeof position->links);
    for (Point low = 0, high = POINTS - 1; low < POINTS; low++, high--) {
        FOR_UNROLLED (axis, AXES) {
            /* Half a turn of the board maps `low` to `high`, and each step to its opposite. */
            Point up = point_above[axis][high];
            Point down = up == NO_POINT ? NO_POINT : POINTS - 1 - up;
            position->links[axis][high] = link_from(position, up, axis);
            position->links[axis + AXES][low] = link_from(position, down, axis + AXES);
        }
    }
}

static bool check_stacks(const Layout *layout, Error *error) {
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = layout->stacks[point];
        if (stack != EMPTY && (stack_type(stack) >= TYPES || stack_height(stack) == 0))
            return fail(error, "%s holds no known stack", point_text(point).text);
    }
    return true;
}

static bool check_pieces(const Position *position, Colour colour, Error *error) {
    for (PieceType type = TZAAR; type < TYPES; type++) {
        int count = set_size(position_showing(position, colour, type));
        if (count > pieces_owned(type))
            return fail(error, "%s shows %d %ss, but owns %d", colour_name(colour), count,
                        type_name(type), pieces_owned(type));
    }
    int pieces = 0;
    FOR_EACH_POINT (point, position->by_colour[colour])
        pieces += stack_height(position->stacks[point]);
    if (pieces > PIECES_PER_SIDE)
        return fail(error, "%s has %d pieces, but owns %d", colour_name(colour), pieces,
                    PIECES_PER_SIDE);
    return true;
}

static bool check_placing(const Position *position, Error *error) {
    if (position_occupied(position) == ALL_POINTS)
        return fail(error, "the board is full, so placing is over");
    FOR_EACH_POINT (point, position_occupied(position))
        if (stack_height(position->stacks[point]) > 1)
            return fail(error, "%s holds a stack, but there are none while placing",
                        point_text(point).text);
    int white = set_size(position->by_colour[WHITE]);
    int black = set_size(position->by_colour[BLACK]);
    if (white - black != (position->mover == BLACK))
        return fail(error, "%s cannot be next to place after %d white and %d black pieces",
                    colour_name(position->mover), white, black);
    return true;
}

static bool check_playing(const Position *position, Error *error) {
    bool full = position_occupied(position) == ALL_POINTS;
    if (full != (position->phase == PHASE_OPENING) || (full && position->mover != WHITE))
        return fail(error, "a full board goes with white's opening capture, w 1");
    if (position_lacks_type(position, WHITE) && position_lacks_type(position, BLACK))
        return fail(error, "both sides lack a type");
    return true;
}

bool position_set(Position *position, const Layout *layout, Error *error) {
    if (!check_stacks(layout, error))
        return false;
    Position candidate;
    position_restore(&candidate, layout);
    if (candidate.phase == PHASE_FIRST && position_occupied(&candidate) == ALL_POINTS)
        candidate.phase = PHASE_OPENING;
    if (!check_pieces(&candidate, WHITE, error) || !check_pieces(&candidate, BLACK, error))
        return false;
    if (!(candidate.phase == PHASE_PLACE ? check_placing : check_playing)(&candidate, error))
        return false;
    *position = candidate;
    return true;
}

Layout position_layout(const Position *position) {
    Layout layout = {.mover = position->mover, .phase = position->phase};
    memcpy(layout.stacks, position->stacks, POINTS);
    return layout;
}

bool position_equal(const Position *one, const Position *other) {
    return one->mover == other->mover && one->phase == other->phase &&
           memcmp(one->stacks, other->stacks, POINTS) == 0;
}

static bool has_capture(const Position *position) {
    FOR_EACH_POINT (from, position->by_colour[position->mover]) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Point to = position->links[direction][from];
            if (set_has(position->by_colour[opponent(position->mover)], to) &&
                stack_height(position->stacks[to]) <= stack_height(position->stacks[from]))
                return true;
        }
    }
    return false;
}

Outcome position_outcome(const Position *position) {
    if (position->phase == PHASE_PLACE)
        return (Outcome){END_NONE, WHITE};
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        for (PieceType type = TZAAR; type < TYPES; type++)
            if (!position_showing(position, colour, type))
                return (Outcome){(Ending)type, opponent(colour)};
    if (position->phase != PHASE_SECOND && !has_capture(position))
        return (Outcome){END_NO_CAPTURE, opponent(position->mover)};
    return (Outcome){END_NONE, WHITE};
}

bool position_is_over(const Position *position) {
    return position_outcome(position).ending != END_NONE;
}
