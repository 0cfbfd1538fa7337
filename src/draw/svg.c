#include "draw/svg.h"

#include "rules/notation.h"

#include <math.h>
#include <stdio.h>

enum {
    WIDTH = 540,
    HEIGHT = 620,
    ROW_STEP = 62,
    COLUMN_STEP = 54, /* ROW_STEP times the sine of 60 degrees */
    RADIUS = 23,
    LAYER = 3, /* how thick a buried piece looks */
    MOST_LAYERS = 3,
};

#define PAPER "#f6f1e7"
#define INK "#23282e"
#define PLATE "#a9b8b4"
#define LINES "#7d908c"
#define LABELS "#3c4d4a"

typedef struct {
    const char *face;
    const char *edge;
    const char *letter;
} SideLook;

static const SideLook SIDES[COLOURS] = {{"#ffffff", "#5b6168", "#858b92"},
                                        {"#1f2328", "#6f777f", "#9aa2ab"}};

typedef struct {
    const char *name; /* its class */
    const char *colour;
    const char *dashes;
    int lane; /* how far beside the board's line it runs, where two kinds might overlap */
} ArrowLook;

static const ArrowLook PLAYED = {"played", "#e2500a", "none", -6};
static const ArrowLook BETTER = {"better", "#0b63e5", "7 4", 6};

typedef struct {
    double x;
    double y;
} Spot;

/* `x` and `y` are the grid's, counted from the hole. */
static Spot spot_from_hole(double x, double y) {
    return (Spot){(double)WIDTH / 2 + x * (double)COLUMN_STEP,
                  (double)HEIGHT / 2 - (y - x / 2) * (double)ROW_STEP};
}

static Spot point_spot(Point point) {
    return spot_from_hole(point_x(point) - MIDDLE, point_y(point) - MIDDLE);
}

static void add_label(Buffer *svg, Spot centre, int size, const char *colour, const char *text) {
    buffer_printf(svg, "<text x='%.0f' y='%.0f' font-size='%d' fill='%s'>%s</text>", centre.x,
                  centre.y + 0.36 * size, size, colour, text);
}

/* As on the real pieces: a Tott is plain, a Tzarra has a centre, and a Tzaar a ring too. */
static void define_piece(Buffer *svg, Colour colour, PieceType type) {
    const SideLook *side = &SIDES[colour];
    buffer_printf(svg, "<g id='%s-%c'><circle r='%d' fill='%s' stroke='%s' stroke-width='1.2'/>",
                  colour_name(colour), type_letter(type), RADIUS, side->face, side->edge);
    if (type == TZAAR)
        buffer_add(svg, "<circle r='15' fill='none' stroke='#e8ae0c' stroke-width='2'/>"
                        "<circle r='11.5' fill='#f5bf26'/>");
    if (type == TZARRA)
        buffer_add(svg, "<circle r='11.5' fill='#8c4bc9'/>");
    const char *ink = type == TZAAR ? INK : type == TZARRA ? "#ffffff" : side->letter;
    add_label(svg, (Spot){0, 0}, 17, ink, (char[]){type_letter(type), '\0'});
    buffer_add(svg, "</g>\n");
}

/* Centred on the hole, with its corners `reach` points away. */
static void add_hexagon(Buffer *svg, double reach, const char *colour) {
    static const int CORNERS[DIRECTIONS][2] = {{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}};
    buffer_add(svg, "<polygon points='");
    for (int i = 0; i < DIRECTIONS; i++) {
        Spot corner = spot_from_hole(reach * CORNERS[i][0], reach * CORNERS[i][1]);
        buffer_printf(svg, "%s%.0f,%.0f", i ? " " : "", corner.x, corner.y);
    }
    buffer_printf(svg, "' fill='%s' stroke='%s' stroke-width='24' stroke-linejoin='round'/>\n",
                  colour, colour);
}

static void add_lines(Buffer *svg) {
    buffer_add(svg, "<path fill='none' stroke='" LINES "' stroke-width='1.6' d='");
    for (Point point = 0; point < POINTS; point++) {
        for (int direction = 0; direction < AXES; direction++) {
            Point next = point_step(point, direction);
            if (next != NO_POINT)
                buffer_printf(svg, "M%.0f %.0fL%.0f %.0f", point_spot(point).x, point_spot(point).y,
                              point_spot(next).x, point_spot(next).y);
        }
    }
    buffer_add(svg, "'/>\n");
}

/* A column's ends are named beside the board, and its other points in place, for when they are
 * empty. */
static void add_coordinate(Buffer *svg, Point point) {
    Spot spot = point_spot(point);
    bool is_bottom = point == 0 || point_x(point - 1) != point_x(point);
    bool is_top = point == POINTS - 1 || point_x(point + 1) != point_x(point);
    bool is_end = is_bottom || is_top;
    buffer_printf(svg, "<circle cx='%.0f' cy='%.0f' r='%d' fill='%s'/>", spot.x, spot.y,
                  is_end ? 4 : 12, is_end ? LINES : PLATE);
    if (is_end)
        spot.y += is_top ? -(RADIUS + 12) : RADIUS + 15;
    add_label(svg, spot, is_end ? 14 : 12, is_end ? LABELS : "#566a66", point_text(point).text);
    buffer_add_char(svg, '\n');
}

void svg_open_board(Buffer *svg) {
    buffer_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
        " width='%d' height='%d' viewBox='0 0 %d %d' role='img' aria-label='TZAAR board'"
        " font-family='Helvetica, Arial, sans-serif' font-weight='bold'"
        " text-anchor='middle'>\n<defs>\n",
        WIDTH, HEIGHT, WIDTH, HEIGHT);
    for (Colour colour = 0; colour < COLOURS; colour++)
        for (PieceType type = 0; type < TYPES; type++)
            define_piece(svg, colour, type);
    buffer_printf(svg, "</defs>\n<rect width='%d' height='%d' rx='14' fill='" PAPER "'/>\n", WIDTH,
                  HEIGHT);
    add_hexagon(svg, (double)MIDDLE + 0.66, PLATE);
    add_hexagon(svg, 0.26, PAPER);
    add_lines(svg);
    for (Point point = 0; point < POINTS; point++)
        add_coordinate(svg, point);
}

void svg_close_board(Buffer *svg) {
    buffer_add(svg, "</svg>\n");
}

static void add_piece(Buffer *svg, Spot spot, Colour colour, PieceType type, const char *scale) {
    buffer_printf(svg, "<use xlink:href='#%s-%c' transform='translate(%.0f %.0f) scale(%s)'/>",
                  colour_name(colour), type_letter(type), spot.x, spot.y, scale);
}

static void add_stack(Buffer *svg, Spot spot, Stack stack) {
    int layers = stack_height(stack) > MOST_LAYERS ? MOST_LAYERS : stack_height(stack);
    for (int layer = layers - 1; layer >= 0; layer--)
        add_piece(svg, (Spot){spot.x, spot.y + LAYER * layer}, stack_colour(stack),
                  layer ? TOTT : stack_type(stack), "1");
    buffer_add_char(svg, '\n');
}

/* To the stack's right, where no line of the board runs, and so no arrow. */
static void add_height(Buffer *svg, Spot spot, Stack stack) {
    Spot badge = {spot.x + (RADIUS + 2), spot.y};
    const char *ink = SIDES[opponent(stack_colour(stack))].face;
    buffer_printf(svg,
                  "<rect x='%.0f' y='%.0f' width='24' height='24' rx='6' fill='%s' stroke='%s' "
                  "stroke-width='2'/>",
                  badge.x - 12, badge.y - 12, SIDES[stack_colour(stack)].face, ink);
    ShortText height;
    snprintf(height.text, sizeof height.text, "%d", stack_height(stack));
    add_label(svg, badge, height.text[1] ? 17 : 21, ink, height.text);
    buffer_add_char(svg, '\n');
}

/* How many stacks show each type, in a top corner. It doubles as the key to the pieces. */
static void add_tally(Buffer *svg, const Position *position, Colour colour) {
    for (PieceType type = 0; type < TYPES; type++) {
        int count = set_size(position_showing(position, colour, type));
        bool scarce = count <= 1 && position->phase != PHASE_PLACE;
        int inward = colour == WHITE ? 1 : -1;
        Spot spot = {colour == WHITE ? 22 : WIDTH - 22, 22 + 28 * (int)type};
        add_piece(svg, spot, colour, type, "0.54");
        buffer_printf(
            svg,
            "<text x='%.0f' y='%.0f' font-size='16' text-anchor='%s' fill='%s'>%d %s%s</text>\n",
            spot.x + 19 * inward, spot.y + 6, colour == WHITE ? "start" : "end",
            scarce ? "#c01f2f" : INK, count, type_name(type), count == 1 ? "" : "s");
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
        svg, "<text x='14' y='%d' font-size='17' text-anchor='start' fill='" INK "'>%s %s</text>\n",
        HEIGHT - 16, colour_title(over ? outcome.winner : position->mover),
        over ? "has won" : TASKS[position->phase]);
}

static void add_ring(Buffer *svg, Point point, const ArrowLook *look) {
    Spot spot = point_spot(point);
    buffer_printf(svg,
                  "<circle cx='%.0f' cy='%.0f' r='%d' fill='none' stroke='%s' stroke-width='4' "
                  "stroke-dasharray='%s'/>\n",
                  spot.x, spot.y, RADIUS + 1 + (look->lane > 0 ? 4 : 0), look->colour,
                  look->dashes);
}

/* Shafts lie under the stacks, since a second action may cross the point that the first leaves. */
typedef enum { SHAFTS, HEADS } ArrowPart;

/* Drawn along the x axis, and then turned into place. Between neighbours little but the head shows,
 * so it is barbed: a triangle would point three ways. */
static void add_arrow(Buffer *svg, Action action, const ArrowLook *look, ArrowPart part) {
    Spot from = point_spot(action_from(action));
    Spot to = point_spot(action_to(action));
    double degrees = atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;
    double neck = hypot(to.x - from.x, to.y - from.y) - (RADIUS + 2);
    int lane = action_from(action) < action_to(action) ? look->lane : -look->lane;
    if (part == HEADS)
        add_ring(svg, action_from(action), look);
    buffer_printf(svg, "<g transform='translate(%.0f %.0f) rotate(%.0f) translate(0 %d)'>", from.x,
                  from.y, degrees, lane);
    if (part == SHAFTS)
        buffer_printf(svg,
                      "<path d='M%.0f 0H0' stroke='#ffffff' stroke-width='10'/>"
                      "<path d='M%.0f 0H0' stroke='%s' stroke-width='7' stroke-dasharray='%s'/>",
                      neck, neck, look->colour, look->dashes);
    else
        buffer_printf(svg,
                      "<path d='M%.0f -3.5l-8 -8.5l26 12l-26 12l8 -8.5' fill='%s' stroke='#ffffff' "
                      "stroke-width='1.5'/>",
                      neck - 1, look->colour);
    buffer_add(svg, "</g>\n");
}

static void add_action(Buffer *svg, Action action, Colour colour, const ArrowLook *look,
                       ArrowPart part) {
    if (action == NO_ACTION || action == PASS)
        return;
    buffer_printf(svg, "<g class='%s'>\n", look->name);
    if (!action_is_placement(action)) {
        add_arrow(svg, action, look, part);
    } else if (part == HEADS) {
        add_piece(svg, point_spot(action_to(action)), colour, action_placed_type(action), "0.8");
        add_ring(svg, action_to(action), look);
    }
    buffer_add(svg, "</g>\n");
}

static void add_arrows(Buffer *svg, Arrows arrows, Colour colour, ArrowPart part) {
    ArrowLook played = PLAYED;
    ArrowLook better = BETTER;
    if (arrows.played.first == NO_ACTION || arrows.better.first == NO_ACTION)
        played.lane = better.lane = 0;
    add_action(svg, arrows.better.first, colour, &better, part);
    add_action(svg, arrows.better.second, colour, &better, part);
    add_action(svg, arrows.played.first, colour, &played, part);
    add_action(svg, arrows.played.second, colour, &played, part);
}

void svg_add_position(Buffer *svg, const Position *position, Arrows arrows) {
    buffer_printf(svg, "<g class='position'>\n<desc>%s</desc>\n", position_text(position).text);
    for (Colour colour = 0; colour < COLOURS; colour++)
        add_tally(svg, position, colour);
    add_caption(svg, position);
    add_arrows(svg, arrows, position->mover, SHAFTS);
    FOR_EACH_POINT (point, position_occupied(position))
        add_stack(svg, point_spot(point), position->stacks[point]);
    add_arrows(svg, arrows, position->mover, HEADS);
    FOR_EACH_POINT (point, position_occupied(position))
        if (stack_height(position->stacks[point]) > 1)
            add_height(svg, point_spot(point), position->stacks[point]);
    buffer_add(svg, "</g>\n");
}
