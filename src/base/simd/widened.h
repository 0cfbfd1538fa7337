/* The dot products of lanes.h, for instruction sets that multiply shorts but not bytes. */
#ifndef TZAAR_BASE_SIMD_WIDENED_H
#define TZAAR_BASE_SIMD_WIDENED_H

typedef struct {
    Shorts even, odd;
} Factors;

HOT_INLINE Factors factors_of(Bytes weights) {
    return (Factors){(Shorts)((SignedShorts)((Shorts)weights << 8) >> 8),
                     (Shorts)((SignedShorts)weights >> 8)};
}

HOT_INLINE Ints dots_add(Ints dots, Bytes inputs, Factors factors) {
    return (Ints)((Shorts)dots + ((Shorts)inputs & 255) * factors.even +
                  ((Shorts)inputs >> 8) * factors.odd);
}

HOT_INLINE Ints dots_total(Ints dots) {
    return dots + (dots >> 16);
}

#endif
