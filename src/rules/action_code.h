/* An action in twelve bits. */
#ifndef TZAAR_RULES_ACTION_CODE_H
#define TZAAR_RULES_ACTION_CODE_H

#include "rules/board.h"
#include "rules/pieces.h"

/* Six bits of source and six of target. A placement's source is POINTS plus its type. */
typedef uint16_t Action;

enum {
    NO_ACTION = 0,
    PASS = NO_POINT << 6 | NO_POINT,
    ACTION_CODES = 1 << 12,
    MAX_ACTIONS = DIRECTIONS * PIECES_PER_SIDE + 1,
};

static inline Action action_move(Point from, Point to) {
    return (Action)(from << 6 | to);
}

static inline Action action_place(PieceType type, Point point) {
    return action_move(POINTS + (int)type, point);
}

static inline Point action_from(Action action) {
    return action >> 6;
}

static inline Point action_to(Action action) {
    return action & 63;
}

static inline bool action_is_placement(Action action) {
    return action_from(action) >= POINTS && action != PASS;
}

static inline PieceType action_placed_type(Action action) {
    return (PieceType)(action_from(action) - POINTS);
}

#endif
