/* Small integer arithmetic. */
#ifndef TZAAR_BASE_INTEGER_H
#define TZAAR_BASE_INTEGER_H

#include <stdint.h>

static inline int int_min(int one, int other) {
    return one < other ? one : other;
}

static inline int int_max(int one, int other) {
    return one > other ? one : other;
}

static inline int64_t int64_min(int64_t one, int64_t other) {
    return one < other ? one : other;
}

static inline int int_clamp(int value, int least, int most) {
    return int_min(int_max(value, least), most);
}

/* About 16 log2(value), for a value of 1 or more: exact at powers of two, and straight between. */
static inline int log2_sixteenths(int value) {
    int whole = 31 - __builtin_clz((unsigned)value);
    return 16 * whole + (int)((long long)value << 4 >> whole) - 16;
}

/* Its inverse, from 0 to 16 * 26. */
static inline int exp2_sixteenths(int sixteenths) {
    return (16 + sixteenths % 16) << (sixteenths / 16) >> 4;
}

/* As exp2_sixteenths, in 1/256 of a bit and below 31 octaves. A float's bits are just such a
 * logarithm, so it vectorises. */
enum { OCTAVE = 256 };

static inline int exp2_fine(int logarithm) {
    union {
        int bits;
        float real;
    } number = {.bits = (logarithm + 127 * OCTAVE) << 15};
    return (int)number.real;
}

/* A count as a small floating-point number, rounded to this many bits after its leading one. */
static inline int minifloat_pack(int64_t count, int mantissa_bits) {
    int shift = 63 - mantissa_bits - __builtin_clzll((uint64_t)count | 1U << mantissa_bits);
    return (shift << mantissa_bits) + (int)(((count << 1 >> shift) + 1) >> 1);
}

static inline int64_t minifloat_unpack(int packed, int mantissa_bits) {
    int shift = int_max((packed >> mantissa_bits) - 1, 0);
    return (int64_t)(packed - (shift << mantissa_bits)) << shift;
}

#endif
