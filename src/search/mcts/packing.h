/* Stacks only ever move onto other stacks, so the empty points never matter again. Once the stacks
 * fit half of a position's lanes, they are packed there, in order and with their links. The vector
 * code then has half the work to do, and gives the same results.
 *
 * The keys and the actions in the tree are always those of the board. */
#ifndef TZAAR_SEARCH_MCTS_PACKING_H
#define TZAAR_SEARCH_MCTS_PACKING_H

#include "eval/point_classes.h"
#include "rules/moves.h"

enum { MOST_PACKED_STACKS = NO_POINT - FIRST_PACKED_LANE };

typedef struct {
    Lanes point_classes;
    uint8_t lanes[LANES];  /* by point */
    uint8_t points[LANES]; /* by lane */
} Packing;

HOT_INLINE Action action_renumbered(Action action, const uint8_t *numbers) {
    return action_move(numbers[action_from(action)], numbers[action_to(action)]);
}

OUT_OF_LINE void pack(Position *packed, Packing *packing, const Position *position) {
    *packed = (Position){
        .stacks_key = position->stacks_key, .mover = position->mover, .phase = position->phase};
    *packing = (Packing){.lanes[NO_POINT] = NO_POINT, .points[NO_POINT] = NO_POINT};
    memset(packed->links, NO_POINT, sizeof packed->links);
    uint8_t next_lane = FIRST_PACKED_LANE;
    FOR_EACH_POINT (point, position_occupied(position))
        packing->lanes[point] = next_lane++;

    FOR_EACH_POINT (point, position_occupied(position)) {
        Point lane = packing->lanes[point];
        packing->points[lane] = (uint8_t)point;
        packing->point_classes.at[lane] = point_classes.at[point];
        Stack stack = packed->stacks[lane] = position->stacks[point];
        packed->by_colour[stack_colour(stack)] |= set_of(lane);
        packed->by_type[stack_type(stack)] |= set_of(lane);
        FOR_UNROLLED (direction, DIRECTIONS)
            packed->links[direction][lane] = packing->lanes[position->links[direction][point]];
    }
}

#endif
