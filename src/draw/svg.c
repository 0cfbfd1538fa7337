#include "draw/svg.h"

#include "base/integer.h"
#include "rules/notation.h"

#include <math.h>

enum {
    WIDTH = 540,
    HEIGHT = 620,
    ROW_STEP = 62,
    COLUMN_STEP = 54, /* ROW_STEP times the sine of 60 degrees */
    RADIUS = 25,
    LAYER = 3, /* how thick a buried piece looks */
    MOST_LAYERS = 4,
};

#define PAPER "#efebe3"
#define INK "#24272c"
#define PLATE "#dcc19a"
#define LINES "#b3946a"
#define ARROW "#e4601a"

static const struct {
    const char *face;
    const char *edge;
    const char *ring;
    const char *ink;
} SIDES[COLOURS] = {{"#fdfbf6", "#8d8577", "#e2dccf", INK}, {INK, "#70757d", "#3f444b", "#ffffff"}};

/* In whole units from the hole, so that no number depends on the locale. */
typedef struct {
    int x;
    int y;
} Spot;

static Spot point_spot(Point point) {
    int x = point_x(point) - MIDDLE;
    int y = point_y(point) - MIDDLE;
    return (Spot){x * COLUMN_STEP, (x - 2 * y) * ROW_STEP / 2};
}

/* With its corners this many hundredths of a step from the hole. */
static void add_hexagon(Buffer *svg, int reach, int rounding, const char *colour) {
    int x = reach * COLUMN_STEP / 100;
    int y = reach * ROW_STEP / 200;
    buffer_printf(svg,
                  "<polygon points='0,%d %d,%d %d,%d 0,%d %d,%d %d,%d' fill='%s' stroke='%s' "
                  "stroke-width='%d' stroke-linejoin='round'/>\n",
                  2 * y, x, y, x, -y, -2 * y, -x, -y, -x, y, colour, colour, rounding);
}

static void add_lines(Buffer *svg) {
    buffer_add(svg, "<path fill='none' stroke='" LINES "' stroke-width='1.6' d='");
    for (Point point = 0; point < POINTS; point++) {
        for (int direction = 0; direction < AXES; direction++) {
            Point next = point_step(point, direction);
            if (next != NO_POINT)
                buffer_printf(svg, "M%d %dL%d %d", point_spot(point).x, point_spot(point).y,
                              point_spot(next).x, point_spot(next).y);
        }
    }
    buffer_add(svg, "'/>\n");
}

/* A column's ends are named beside the pieces, and its other points in place. */
static void add_name(Buffer *svg, Point point) {
    Spot spot = point_spot(point);
    bool is_end = point == 0 || point == POINTS - 1 || point_x(point - 1) != point_x(point + 1);
    int shift = is_end ? (spot.y < 0 ? -1 : 1) * (RADIUS + 11) : 0;
    buffer_printf(svg, "<circle cx='%d' cy='%d' %s/><text x='%d' y='%d' %s>%s</text>\n", spot.x,
                  spot.y, is_end ? "r='3.5' fill='" LINES "'" : "r='11' fill='" PLATE "'", spot.x,
                  spot.y + shift + 4,
                  is_end ? "font-size='13' fill='#57411f'"
                         : "font-size='12' font-weight='normal' fill='#7a5f3a'",
                  point_text(point).text);
}

/* As on the real pieces, a Tott is plain, a Tzarra has a centre, and a Tzaar a ring too. */
static void add_top(Buffer *svg, Stack stack, int y) {
    PieceType type = stack_type(stack);
    int height = stack_height(stack);
    buffer_printf(svg, "<circle cy='%d' r='%s' fill='none' stroke='%s' stroke-width='%s'/>", y,
                  height > 1 ? "17.5" : "15.5",
                  type == TZAAR ? "#e9ac1c" : SIDES[stack_colour(stack)].ring,
                  type == TZAAR ? "2.5" : "1");
    if (type != TOTT)
        buffer_printf(svg, "<circle cy='%d' r='%d' fill='%s'/>", y, height > 1 ? 13 : 10,
                      type == TZAAR ? "#f3bd32" : "#7d55c7");
    if (height == 1)
        return;
    int size = height > 9 ? 17 : type == TOTT ? 25 : 22;
    const char *ink = type == TOTT    ? SIDES[stack_colour(stack)].ink
                      : type == TZAAR ? INK
                                      : "#ffffff";
    buffer_printf(svg, "<text y='%d' font-size='%d' fill='%s'>%d</text>", y + (size + 2) * 34 / 100,
                  size, ink, height);
}

static void add_stack(Buffer *svg, Spot spot, Stack stack, const char *scale) {
    Colour colour = stack_colour(stack);
    int layers = int_min(stack_height(stack), MOST_LAYERS);
    int bottom = (layers - 1) * LAYER / 2;
    buffer_printf(svg,
                  "<g class='%s-%c' transform='translate(%d %d) scale(%s)'>"
                  "<circle cy='%d' r='%d' fill='#2a1c08' fill-opacity='0.28'/>",
                  colour_name(colour), type_letter(stack_type(stack)), spot.x, spot.y, scale,
                  bottom + 2, RADIUS);
    for (int layer = 0; layer < layers; layer++)
        buffer_printf(svg, "<circle cy='%d' r='%d' fill='%s' stroke='%s'/>", bottom - layer * LAYER,
                      RADIUS, SIDES[colour].face, SIDES[colour].edge);
    add_top(svg, stack, bottom - (layers - 1) * LAYER);
    buffer_add(svg, "</g>\n");
}

/* How many stacks show each type, in a top corner. It doubles as the key to the pieces. */
static void add_tally(Buffer *svg, const Position *position, Colour colour) {
    int inward = colour == WHITE ? 1 : -1;
    for (PieceType type = 0; type < TYPES; type++) {
        int count = set_size(position_showing(position, colour, type));
        bool scarce = count <= 1 && position->phase != PHASE_PLACE;
        Spot spot = {inward * (22 - WIDTH / 2), 22 + 28 * (int)type - HEIGHT / 2};
        add_stack(svg, spot, stack_of(colour, type, 1), "0.48");
        buffer_printf(
            svg, "<text x='%d' y='%d' font-size='16' text-anchor='%s' fill='%s'>%d %s%s</text>\n",
            spot.x + 19 * inward, spot.y + 6, colour == WHITE ? "start" : "end",
            scarce ? "#bb1a28" : INK, count, type_name(type), count == 1 ? "" : "s");
    }
}

static void add_caption(Buffer *svg, const Position *position) {
    static const char *const TASKS[] = {[PHASE_PLACE] = "to place",
                                        [PHASE_OPENING] = "to open",
                                        [PHASE_FIRST] = "to move",
                                        [PHASE_SECOND] = "to finish the turn"};
    Outcome outcome = position_outcome(position);
    bool over = outcome.ending != END_NONE;
    buffer_printf(
        svg, "<text x='%d' y='%d' font-size='17' text-anchor='start' fill='" INK "'>%s %s</text>\n",
        14 - WIDTH / 2, HEIGHT / 2 - 16, colour_title(over ? outcome.winner : position->mover),
        over ? "has won" : TASKS[position->phase]);
}

/* It stops short of both centres, where the types and the heights are. */
static void add_arrow(Buffer *svg, Spot from, Spot to) {
    long degrees = lround(atan2(to.y - from.y, to.x - from.x) * 180 / M_PI);
    long neck = lround(hypot(to.x - from.x, to.y - from.y)) - 28;
    buffer_printf(svg,
                  "<path class='played' transform='translate(%d %d) rotate(%ld)' "
                  "d='M14 -4H%ldl-2 -7l18 11l-18 11l2 -7H14Z' fill='" ARROW "' stroke='#ffffff' "
                  "stroke-width='1.2' stroke-linejoin='round'/>\n",
                  from.x, from.y, degrees, neck);
}

static void add_action(Buffer *svg, Action action, Colour colour) {
    if (action == NO_ACTION || action == PASS)
        return;
    Spot to = point_spot(action_to(action));
    if (!action_is_placement(action)) {
        add_arrow(svg, point_spot(action_from(action)), to);
        return;
    }
    add_stack(svg, to, stack_of(colour, action_placed_type(action), 1), "0.7");
    buffer_printf(svg,
                  "<circle class='played' cx='%d' cy='%d' r='%d' fill='none' stroke='" ARROW
                  "' stroke-width='4'/>\n",
                  to.x, to.y, RADIUS + 2);
}

void svg_write(const Position *position, Turn turn, Buffer *svg) {
    buffer_printf(svg,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                  "viewBox='%d %d %d %d' role='img' aria-label='TZAAR board' "
                  "font-family='Helvetica, Arial, sans-serif' font-weight='bold' "
                  "text-anchor='middle'>\n<desc>%s</desc>\n",
                  WIDTH, HEIGHT, -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT,
                  position_text(position).text);
    buffer_printf(svg, "<rect x='%d' y='%d' width='%d' height='%d' rx='14' fill='" PAPER "'/>\n",
                  -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);
    add_hexagon(svg, 446, 32, PLATE);
    add_lines(svg);
    add_hexagon(svg, 36, 12, LINES);
    for (Point point = 0; point < POINTS; point++)
        add_name(svg, point);
    for (Colour colour = 0; colour < COLOURS; colour++)
        add_tally(svg, position, colour);
    add_caption(svg, position);
    FOR_EACH_POINT (point, position_occupied(position))
        add_stack(svg, point_spot(point), position->stacks[point], "1");
    add_action(svg, turn.first, position->mover);
    add_action(svg, turn.second, position->mover);
    buffer_add(svg, "</svg>\n");
}
