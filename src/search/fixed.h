/* Fixed-point numbers, with 16 bits after the point. The search's formulas use them in place of
 * floating point, so that every CPU and compiler chooses the same turn. */
#ifndef TZAAR_SEARCH_FIXED_H
#define TZAAR_SEARCH_FIXED_H

#include "base/integer.h"

typedef int64_t Fixed;

enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS };

#define FIXED(constant) ((Fixed)((constant) * (double)FIXED_ONE))

static inline Fixed fixed_of(int64_t whole) {
    return whole * FIXED_ONE;
}

static inline Fixed fixed_mul(Fixed one, Fixed other) {
    return one * other >> FIXED_BITS;
}

static inline Fixed fixed_div(Fixed dividend, Fixed divisor) {
    return dividend * FIXED_ONE / divisor;
}

/* Between two powers of two, a parabola is within 1% of the logarithm, and of its inverse. */
static inline Fixed fixed_bulge(Fixed fraction) {
    return fixed_mul(FIXED(0.345), fixed_mul(fraction, FIXED_ONE - fraction));
}

/* For x above 0. */
static inline Fixed fixed_log2(Fixed x) {
    int zeros = __builtin_clzll((uint64_t)x);
    Fixed fraction = (Fixed)((uint64_t)x << zeros >> (63 - FIXED_BITS)) - FIXED_ONE;
    return fixed_of(63 - FIXED_BITS - zeros) + fraction + fixed_bulge(fraction);
}

/* For x below 30. */
static inline Fixed fixed_exp2(Fixed x) {
    Fixed fraction = x & (FIXED_ONE - 1);
    Fixed whole = x >> FIXED_BITS;
    Fixed mantissa = FIXED_ONE + fraction - fixed_bulge(fraction);
    return mantissa << 30 >> int64_min(30 - whole, 63);
}

static inline Fixed fixed_sqrt(Fixed x) {
    return fixed_exp2(fixed_log2(x) >> 1);
}

#endif
