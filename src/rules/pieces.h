/* The two colours, the three types of piece, and stacks of them. */
#ifndef TZAAR_RULES_PIECES_H
#define TZAAR_RULES_PIECES_H

#include <stdint.h>

typedef enum { WHITE, BLACK, COLOURS } Colour;
typedef enum { TZAAR, TZARRA, TOTT, TYPES } PieceType;

enum { PIECES_PER_SIDE = 30, MAX_HEIGHT = PIECES_PER_SIDE };

/* A stack in one byte: from the top bit, its colour, two bits of type and five of height. */
typedef uint8_t Stack;
enum { EMPTY = 0, HEIGHT_BITS = 31, TYPE_SHIFT = 5, COLOUR_SHIFT = 7 };

static inline Colour opponent(Colour colour) {
    return (Colour)(colour ^ 1);
}

static inline int pieces_owned(PieceType type) {
    return type == TZAAR ? 6 : type == TZARRA ? 9 : 15;
}

static inline Stack stack_of(Colour colour, PieceType type, int height) {
    return (Stack)((int)colour << COLOUR_SHIFT | (int)type << TYPE_SHIFT | height);
}

static inline Colour stack_colour(Stack stack) {
    return (Colour)(stack >> COLOUR_SHIFT);
}

static inline PieceType stack_type(Stack stack) {
    return (PieceType)(stack >> TYPE_SHIFT & 3);
}

static inline int stack_height(Stack stack) {
    return stack & HEIGHT_BITS;
}

const char *colour_name(Colour colour);  /* "white" */
const char *colour_title(Colour colour); /* "White" */
const char *type_name(PieceType type);   /* "Tzarra" */
char type_letter(PieceType type);        /* 'R' */

#endif
