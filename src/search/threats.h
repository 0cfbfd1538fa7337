/* Wins by taking the last stacks of a type, found exactly and without a search. */
#ifndef TZAAR_SEARCH_THREATS_H
#define TZAAR_SEARCH_THREATS_H

#include "rules/moves.h"

/* Whether the mover's `attacker` sees a stack that it can capture. */
HOT_INLINE bool is_armed(const Sight *sight, Point attacker) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int8_t seen = sight->seen[direction].at[attacker];
        if (seen < 0 && sight->heights.at[attacker] + seen >= 0)
            return true;
    }
    return false;
}

/* Whether `point` sees a stack of the mover of at least this height. */
HOT_INLINE bool sees_height(const Sight *sight, Point point, int height) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (sight->seen[direction].at[point] >= height)
            return true;
    return false;
}

/* A first capture exposes `target` by landing beside it, or by getting out of the way. */
HOT_INLINE bool can_expose(const Position *position, const Sight *sight, Point target) {
    int height = -sight->heights.at[target];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point next = position->links[direction][target];
        int8_t seen = sight->heights.at[next];
        if (seen < 0 && sees_height(sight, next, -seen > height ? -seen : height))
            return true;
        if (seen > 0 && sight->seen[direction].at[next] >= height && is_armed(sight, next))
            return true;
    }
    return false;
}

static inline bool can_take_both(const Position *position, const Sight *sight, PointSet pair,
                                 PointSet prey) {
    FOR_EACH_POINT (target, pair & prey) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (sight->seen[direction].at[target] + sight->heights.at[target] < 0)
                continue;
            Position after;
            Sight then;
            moves_make(&after, position, action_move(position->links[direction][target], target));
            sight_init(&then, &after);
            if (sight_prey(&then) & pair)
                return true;
        }
    }
    return false;
}

/* How many captures of this turn it takes to wipe out a type: 1, 2, or 0 if none do. */
HOT_INLINE int captures_to_win(const Position *position, const Sight *sight, PointSet prey) {
    int captures = 0;
    for (PieceType type = TZAAR; type < TYPES; type++) {
        PointSet targets = position_showing(position, opponent(position->mover), type);
        int count = set_size(targets);
        if (count == 1 && targets & prey)
            return 1;
        if (count > 2 || position->phase != PHASE_FIRST)
            continue;
        if (count == 1 ? can_expose(position, sight, set_first(targets))
                       : can_take_both(position, sight, targets, prey))
            captures = 2;
    }
    return captures;
}

#endif
