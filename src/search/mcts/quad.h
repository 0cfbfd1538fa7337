/* Arithmetic on a vertex's eight edges, four at a time: that fits the registers of every path. */
#ifndef TZAAR_SEARCH_MCTS_QUAD_H
#define TZAAR_SEARCH_MCTS_QUAD_H

#include "base/integer.h"
#include "base/lanes.h"

typedef int32_t Quad __attribute__((vector_size(16)));
typedef float FloatQuad __attribute__((vector_size(16)));
typedef uint16_t Octet __attribute__((vector_size(16), may_alias));

/* The even lanes, or the odd ones. */
HOT_INLINE Quad quad_of(Octet octet, int odd) {
    return (Quad)octet >> 16 * odd & UINT16_MAX;
}

HOT_INLINE Quad quad_all(int value) {
    return (Quad){0} + value;
}

/* As log2_fine. */
HOT_INLINE Quad quad_log2(Quad values) {
    return ((Quad) __builtin_convertvector(values, FloatQuad) >> 15) - 127 * OCTAVE;
}

HOT_INLINE Quad quad_select(Quad condition, Quad chosen, Quad otherwise) {
    return (condition & chosen) | (~condition & otherwise);
}

HOT_INLINE Quad quad_max(Quad one, Quad other) {
    return quad_select(one > other, one, other);
}

HOT_INLINE Quad quad_min(Quad one, Quad other) {
    return quad_select(one < other, one, other);
}

/* As exp2_fine, but it stops at 2^26. */
HOT_INLINE Quad quad_exp2(Quad logarithms) {
    Quad exponents = quad_min(logarithms, quad_all(26 * OCTAVE)) + 127 * OCTAVE;
    return __builtin_convertvector((FloatQuad)(exponents << 15), Quad);
}

HOT_INLINE int quad_sum(Quad quad) {
    quad += (Quad){quad[2], quad[3], quad[0], quad[1]};
    return (quad + (Quad){quad[1], quad[0], quad[3], quad[2]})[0];
}

HOT_INLINE int quad_highest(Quad quad) {
    quad = quad_max(quad, (Quad){quad[2], quad[3], quad[0], quad[1]});
    return quad_max(quad, (Quad){quad[1], quad[0], quad[3], quad[2]})[0];
}

/* Written whole, as a vector load would stall on a lane stored just before it. */
HOT_INLINE void octet_set(Octet *octet, int lane, int value) {
    Octet chosen = (Octet)((Octet){0, 1, 2, 3, 4, 5, 6, 7} == (uint16_t)lane);
    *octet = (*octet & ~chosen) | ((uint16_t)value & chosen);
}

#endif
