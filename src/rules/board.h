/* The hexagon's geometry, and sets of its points. */
#ifndef TZAAR_RULES_BOARD_H
#define TZAAR_RULES_BOARD_H

#include <stdbool.h>
#include <stdint.h>

/* Points count from a1 up each column to i5, without the hole: the order of a position's text. */
typedef int Point;
typedef uint64_t PointSet;

enum {
    POINTS = 60,
    NO_POINT = 63,     /* off the board, or the hole */
    GRID = 9,          /* x is the column; y is the row from 0, plus max(0, x - 4) */
    MIDDLE = GRID / 2, /* the hole's x and y */
    DIRECTIONS = 6,
    AXES = 3, /* direction d < AXES leads to higher points, and d + AXES is its opposite */
    SYMMETRIES = 12,
};

#define ALL_POINTS ((UINT64_C(1) << POINTS) - 1)

static inline int opposite(int direction) {
    return (direction + AXES) % DIRECTIONS;
}

int point_x(Point point);
int point_y(Point point);

typedef struct {
    char text[16];
} ShortText;

/* "c3" */
ShortText point_text(Point point);

/* The y of a column's first row. */
static inline int column_base(int x) {
    return x > MIDDLE ? x - MIDDLE : 0;
}

/* NO_POINT for the hole and for any x, y off the board. */
Point point_at(int x, int y);
Point point_step(Point point, int direction);

/* point_step for the directions below AXES, where speed counts. */
extern const uint8_t point_above[AXES][POINTS];

/* The point's image under one of the board's symmetries; 0 is the identity. */
Point point_image(Point point, int symmetry);

static inline PointSet set_of(Point point) {
    return UINT64_C(1) << point;
}

static inline bool set_has(PointSet set, Point point) {
    return set >> point & 1;
}

static inline int set_size(PointSet set) {
    return __builtin_popcountll(set);
}

static inline Point set_first(PointSet set) {
    return __builtin_ctzll(set);
}

#define FOR_EACH_POINT(point, set)                                                                 \
    for (PointSet point##_rest = (set); point##_rest; point##_rest &= point##_rest - 1)            \
        for (Point point = set_first(point##_rest), point##_once = 1; point##_once;                \
             point##_once = 0)

#endif
