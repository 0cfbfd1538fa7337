#include "cli/diagram_svg.h"

#include "rules/notation.h"

#include <math.h>

enum {
    WIDTH = 540,
    HEIGHT = 620,
    ROW_STEP = 62,
    COLUMN_STEP = 54, /* ROW_STEP times the sine of 60 degrees */
    MIDDLE = GRID / 2,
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
    const char *name;
    const char *face;
    const char *edge;
    const char *letter;
} SideLook;

static const SideLook SIDES[COLOURS] = {{"White", "#ffffff", "#5b6168", "#858b92"},
                                        {"Black", "#1f2328", "#6f777f", "#9aa2ab"}};

typedef struct {
    const char *name; /* its class */
    const char *colour;
    const char *dashes;
} ArrowLook;

static const ArrowLook PLAYED = {"played", "#e2500a", "none"};
static const ArrowLook BETTER = {"better", "#0b63e5", "7 4"};

typedef struct {
    double x;
    double y;
} Spot;

static Spot grid_spot(double x, double y) {
    return (Spot){WIDTH / 2.0 + (x - MIDDLE) * COLUMN_STEP,
                  HEIGHT / 2.0 - (y - MIDDLE - (x - MIDDLE) / 2) * ROW_STEP};
}

static Spot point_spot(Point point) {
    return grid_spot(point_x(point), point_y(point));
}

static void add_label(Buffer *svg, Spot centre, int size, const char *colour, const char *text) {
    buffer_printf(svg, "<text x='%.0f' y='%.0f' font-size='%d' fill='%s'>%s</text>", centre.x,
                  centre.y + 0.36 * size, size, colour, text);
}

/* As on the real pieces, a Tott is plain, a Tzarra has a coloured centre, and a Tzaar a ring too.
 */
static void define_piece(Buffer *svg, Colour colour, PieceType type) {
    const SideLook *side = &SIDES[colour];
    buffer_printf(svg, "<g id='%s-%c'><circle r='%d' fill='%s' stroke='%s' stroke-width='1.2'/>",
                  colour_name(colour), type_letter(type), RADIUS, side->face, side->edge);
    if (type == TZAAR)
        buffer_add(svg, "<circle r='17' fill='none' stroke='#e8ae0c' stroke-width='3'/>"
                        "<circle r='12.5' fill='#f5bf26'/>");
    if (type == TZARRA)
        buffer_add(svg, "<circle r='12.5' fill='#8c4bc9'/>");
    const char *ink = type == TZAAR ? INK : type == TZARRA ? "#ffffff" : side->letter;
    add_label(svg, (Spot){0, 0}, 18, ink, (char[]){type_letter(type), '\0'});
    buffer_add(svg, "</g>\n");
}

/* Centred on the hole, with its corners `reach` points away. */
static void add_hexagon(Buffer *svg, double reach, const char *colour) {
    static const int CORNERS[DIRECTIONS][2] = {{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}};
    buffer_add(svg, "<polygon points='");
    for (int i = 0; i < DIRECTIONS; i++) {
        Spot corner = grid_spot(MIDDLE + reach * CORNERS[i][0], MIDDLE + reach * CORNERS[i][1]);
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

/* Each point is named where it lies, for when it is empty, and each column at both its ends. */
static void add_coordinates(Buffer *svg, Point point) {
    Spot spot = point_spot(point);
    ShortText name = point_text(point);
    buffer_printf(svg, "<circle cx='%.0f' cy='%.0f' r='12' fill='" PLATE "'/>", spot.x, spot.y);
    add_label(svg, spot, 12, "#566a66", name.text);
    for (int up = -1; up <= 1; up += 2) {
        int x = point_x(point);
        int y = point_y(point) + up;
        if (point_at(x, y) == NO_POINT && (x != MIDDLE || y != MIDDLE))
            add_label(svg, (Spot){spot.x, spot.y - up * (RADIUS + 14) + 1}, 14, LABELS, name.text);
    }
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
    add_hexagon(svg, MIDDLE + 0.7, PLATE);
    add_hexagon(svg, 0.26, PAPER);
    add_lines(svg);
    for (Point point = 0; point < POINTS; point++)
        add_coordinates(svg, point);
}

void svg_close_board(Buffer *svg) {
    buffer_add(svg, "</svg>\n");
}

static void add_piece(Buffer *svg, Spot spot, Colour colour, PieceType type, double scale) {
    buffer_printf(svg, "<use xlink:href='#%s-%c' transform='translate(%.0f %.0f) scale(%g)'/>",
                  colour_name(colour), type_letter(type), spot.x, spot.y, scale);
}

static void add_stack(Buffer *svg, Spot spot, Stack stack) {
    int layers = stack_height(stack) > MOST_LAYERS ? MOST_LAYERS : stack_height(stack);
    for (int layer = layers - 1; layer >= 0; layer--)
        add_piece(svg, (Spot){spot.x, spot.y + LAYER * layer}, stack_colour(stack),
                  layer ? TOTT : stack_type(stack), 1);
    buffer_add_char(svg, '\n');
}

static void add_height(Buffer *svg, Spot spot, Stack stack) {
    Spot badge = {spot.x + 19, spot.y - 17};
    const SideLook *side = &SIDES[stack_colour(stack)];
    const char *ink = SIDES[opponent(stack_colour(stack))].face;
    buffer_printf(svg,
                  "<circle cx='%.0f' cy='%.0f' r='13' fill='%s' stroke='%s' stroke-width='2'/>"
                  "<text class='height' x='%.0f' y='%.0f' font-size='%d' fill='%s'>%d</text>\n",
                  badge.x, badge.y, side->face, ink, badge.x,
                  badge.y + (stack_height(stack) < 10 ? 7 : 6), stack_height(stack) < 10 ? 20 : 16,
                  ink, stack_height(stack));
}

/* How many stacks show each type, in a top corner. It doubles as the key to the pieces. */
static void add_tally(Buffer *svg, const Position *position, Colour colour) {
    for (PieceType type = 0; type < TYPES; type++) {
        int count = set_size(position_showing(position, colour, type));
        bool scarce = count <= 1 && position->phase != PHASE_PLACE;
        int inward = colour == WHITE ? 1 : -1;
        Spot spot = {colour == WHITE ? 22 : WIDTH - 22, 22 + 28 * (int)type};
        add_piece(svg, spot, colour, type, 0.54);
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
        HEIGHT - 16, SIDES[over ? outcome.winner : position->mover].name,
        over ? "has won" : TASKS[position->phase]);
}

/* An arrow bends, so that it clears the stacks' letters, and the two kinds bend apart. It is drawn
 * along the x axis, and then turned into place. */
static void add_arrow(Buffer *svg, Action action, const ArrowLook *look, int number) {
    Spot from = point_spot(action_from(action));
    Spot to = point_spot(action_to(action));
    double length = hypot(to.x - from.x, to.y - from.y);
    double degrees = atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;
    double side = look == &PLAYED ? -1 : 1;
    double start = 12;
    double end = length - 24;
    buffer_printf(svg, "<g transform='translate(%.0f %.0f) rotate(%.0f) translate(0 %.0f)'>",
                  from.x, from.y, degrees, 9 * side);
    buffer_printf(svg, "<path d='M%.0f 0H%.0f' stroke='#ffffff' stroke-width='9'/>", start, end);
    buffer_printf(svg,
                  "<path d='M%.0f -10l17 10l-17 10z' fill='%s' stroke='#ffffff' stroke-width='1.5' "
                  "stroke-linejoin='round'/>",
                  end - 1, look->colour);
    buffer_printf(svg,
                  "<path d='M%.0f 0H%.0f' stroke='%s' stroke-width='6' stroke-dasharray='%s'/>",
                  end + 1, start, look->colour, look->dashes);
    buffer_printf(svg,
                  "<g transform='translate(%.0f 0) rotate(%.0f)'><circle r='%d' fill='%s' "
                  "stroke='#ffffff' stroke-width='1.5'/>",
                  start + 6, -degrees, number ? 9 : 7, look->colour);
    if (number)
        add_label(svg, (Spot){0, 0}, 13, "#ffffff", number == 1 ? "1" : "2");
    buffer_add(svg, "</g></g>\n");
}

static void add_placement(Buffer *svg, Action action, Colour colour, const ArrowLook *look) {
    Spot spot = point_spot(action_to(action));
    add_piece(svg, spot, colour, action_placed_type(action), 0.8);
    buffer_printf(svg,
                  "<circle cx='%.0f' cy='%.0f' r='%d' fill='none' stroke='%s' stroke-width='5'"
                  " stroke-dasharray='%s'/>\n",
                  spot.x, spot.y, look == &PLAYED ? RADIUS : RADIUS + 5, look->colour,
                  look->dashes);
}

static bool is_move(Action action) {
    return action != NO_ACTION && action != PASS && !action_is_placement(action);
}

static void add_turn(Buffer *svg, Turn turn, Colour colour, const ArrowLook *look) {
    if (turn.first == NO_ACTION)
        return;
    buffer_printf(svg, "<g class='%s'>\n", look->name);
    if (action_is_placement(turn.first))
        add_placement(svg, turn.first, colour, look);
    if (is_move(turn.first))
        add_arrow(svg, turn.first, look, is_move(turn.second) ? 1 : 0);
    if (is_move(turn.second))
        add_arrow(svg, turn.second, look, 2);
    buffer_add(svg, "</g>\n");
}

void svg_add_position(Buffer *svg, const Position *position, Arrows arrows) {
    buffer_printf(svg, "<g class='position'>\n<desc>%s</desc>\n", position_text(position).text);
    for (Colour colour = 0; colour < COLOURS; colour++)
        add_tally(svg, position, colour);
    add_caption(svg, position);
    FOR_EACH_POINT (point, position_occupied(position))
        add_stack(svg, point_spot(point), position->stacks[point]);
    FOR_EACH_POINT (point, position_occupied(position))
        if (stack_height(position->stacks[point]) > 1)
            add_height(svg, point_spot(point), position->stacks[point]);
    add_turn(svg, arrows.better, position->mover, &BETTER);
    add_turn(svg, arrows.played, position->mover, &PLAYED);
    buffer_add(svg, "</g>\n");
}
