#include "search/placing/patterns.h"

#include "base/integer.h"

#include <string.h>

static int as_owner_sees(int piece, int neighbour) {
    return piece < TYPES || neighbour == WALL ? neighbour : (neighbour + TYPES) % KINDS;
}

int point_pattern(int piece, Point point) {
    return POINT_PATTERNS + piece % TYPES * POINT_CLASSES + point_classes.at[point];
}

int pair_pattern(int piece, int angle, int one, int other) {
    int high = int_max(as_owner_sees(piece, one), as_owner_sees(piece, other));
    int low = int_min(as_owner_sees(piece, one), as_owner_sees(piece, other));
    return PAIR_PATTERNS + (piece % TYPES * ANGLES + angle) * NEIGHBOUR_PAIRS +
           high * (high + 1) / 2 + low;
}

static int kind_beside(const Position *position, Point point, int direction) {
    Point neighbour = point_step(point, direction);
    return neighbour == NO_POINT ? WALL : kind_of(position->stacks[neighbour]);
}

void patterns_count(const Position *position, int counts[PATTERNS]) {
    memset(counts, 0, PATTERNS * sizeof *counts);
    counts[FIRST_MOVE_PATTERN] = 1;
    for (Point point = 0; point < POINTS; point++) {
        int piece = kind_of(position->stacks[point]);
        counts[point_pattern(piece, point)] += sign_of(piece);
        for (int one = 0; one < DIRECTIONS; one++) {
            for (int other = 0; other < one; other++) {
                int pattern = pair_pattern(piece, angle_between(one, other),
                                           kind_beside(position, point, one),
                                           kind_beside(position, point, other));
                counts[pattern] += sign_of(piece);
            }
        }
    }
}
