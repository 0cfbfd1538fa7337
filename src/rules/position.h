/* Stacks on the board, and who is to do what. */
#ifndef TZAAR_RULES_POSITION_H
#define TZAAR_RULES_POSITION_H

#include "base/error.h"
#include "base/random.h"
#include "rules/board.h"
#include "rules/pieces.h"

/* The action that is due. The opening is White's single capture on the full board. */
typedef enum { PHASE_PLACE, PHASE_OPENING, PHASE_FIRST, PHASE_SECOND } Phase;

/* A position as it is written down and stored. */
typedef struct {
    Stack stacks[POINTS];
    Colour mover;
    Phase phase;
} Layout;

/* A layout with all that move generation derives from it. It is aligned for vectors, so a struct
 * that holds one must come from aligned_alloc, not malloc. */
typedef struct {
    /* The first occupied point in each direction, or NO_POINT. */
    _Alignas(64) uint8_t links[DIRECTIONS][64];
    Stack stacks[64];
    PointSet by_colour[COLOURS];
    PointSet by_type[TYPES];
    uint64_t stacks_key; /* the Zobrist key of the stacks alone */
    Colour mover;
    Phase phase;
} Position;

/* The first three are in the order of PieceType. */
typedef enum { END_NO_TZAARS, END_NO_TZARRAS, END_NO_TOTTS, END_NO_CAPTURE, END_NONE } Ending;

typedef struct {
    Ending ending;
    Colour winner; /* meaningless with END_NONE */
} Outcome;

static inline PointSet position_occupied(const Position *position) {
    return position->by_colour[WHITE] | position->by_colour[BLACK];
}

/* The stacks of one colour that show one type. */
static inline PointSet position_showing(const Position *position, Colour colour, PieceType type) {
    return position->by_colour[colour] & position->by_type[type];
}

/* Of use only while placing. */
static inline int position_in_hand(const Position *position, Colour colour, PieceType type) {
    return pieces_owned(type) - set_size(position_showing(position, colour, type));
}

static inline bool position_lacks_type(const Position *position, Colour colour) {
    return !position_showing(position, colour, TZAAR) ||
           !position_showing(position, colour, TZARRA) || !position_showing(position, colour, TOTT);
}

static inline uint64_t stack_key(Point point, Stack stack) {
    return random_mix((uint64_t)point << 8 | stack);
}

/* The Zobrist key of the whole position, the same on every platform. */
static inline uint64_t position_key(const Position *position) {
    return position->stacks_key ^ (2U * position->phase + position->mover) * 0x9e3779b97f4a7c15U;
}

/* For a layout from outside: refuses an impossible one with its cause, and then leaves `position`
 * alone. A full board in PHASE_FIRST is taken as the opening. */
bool position_set(Position *position, const Layout *layout, Error *error);

/* For a layout known to be possible. */
void position_restore(Position *position, const Layout *layout);

Layout position_layout(const Position *position);
bool position_equal(const Position *one, const Position *other);
Outcome position_outcome(const Position *position);
bool position_is_over(const Position *position);

#endif
