/* Small integer arithmetic. */
#ifndef TZAAR_BASE_INTEGER_H
#define TZAAR_BASE_INTEGER_H

static inline int int_min(int one, int other) {
    return one < other ? one : other;
}

static inline int int_max(int one, int other) {
    return one > other ? one : other;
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

/* The same pair in 1/256 of a bit. A float's bits are just such a logarithm, so these vectorise. */
enum { OCTAVE = 256 };

static inline int log2_fine(int value) {
    union {
        float real;
        int bits;
    } number = {.real = (float)value};
    return (number.bits >> 15) - 127 * OCTAVE;
}

/* From -126 octaves to below 31. */
static inline int exp2_fine(int logarithm) {
    union {
        int bits;
        float real;
    } number = {.bits = (logarithm + 127 * OCTAVE) << 15};
    return (int)number.real;
}

#endif
