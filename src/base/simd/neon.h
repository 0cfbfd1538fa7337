/* The operations of lanes.h for arm64. */
#ifndef TZAAR_BASE_SIMD_NEON_H
#define TZAAR_BASE_SIMD_NEON_H

#include <arm_neon.h>

HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices, PartRange within) {
    (void)within;
    return (Bytes)vqtbl4q_s8(vld1q_s8_x4(table), (uint8x16_t)indices);
}

/* Each negative lane gives its bit. With the halves interleaved, a sum of shorts gathers them. */
HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = vcltzq_s8((int8x16_t)bytes) & weights;
    uint16_t signs = vaddvq_u16((uint16x8_t)vzip1q_u8(bits, vextq_u8(bits, bits, 8)));
    return (uint64_t)signs << (PART_BYTES * part);
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return (Bytes)vmaxq_s8((int8x16_t)one, (int8x16_t)other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return (Bytes)vminq_s8((int8x16_t)one, (int8x16_t)other);
}

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    return (Shorts)vqaddq_s16((int16x8_t)one, (int16x8_t)other);
}

/* No instruction of every arm64 multiplies an unsigned byte by a signed one, so both are widened.
 */
HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights) {
    int16x8_t even = vmovl_s8(vmovn_s16((int16x8_t)weights));
    int16x8_t odd = vshrq_n_s16((int16x8_t)weights, 8);
    return shorts_add((Shorts)vmulq_s16(even, (int16x8_t)((Shorts)inputs & 255)),
                      (Shorts)vmulq_s16(odd, (int16x8_t)((Shorts)inputs >> 8)));
}

#define HAS_BYTE_DOTS

/* Each product has a short of its own until the end. */
typedef struct {
    int16x8_t low, high;
} Dots;

/* Given intrinsics, gcc 12 keeps each half of the weights apart, and loads twice as often. */
HOT_INLINE Dots dots_add(Dots dots, Bytes inputs, Bytes weights) {
    __asm__("smlal %0.8h, %1.8b, %2.8b" : "+w"(dots.low) : "w"(inputs), "w"(weights));
    __asm__("smlal2 %0.8h, %1.16b, %2.16b" : "+w"(dots.high) : "w"(inputs), "w"(weights));
    return dots;
}

HOT_INLINE Ints dots_total(Dots dots) {
    return (Ints)vpaddlq_s16(vpaddq_s16(dots.low, dots.high));
}

HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other) {
    return (Shorts)vqrdmulhq_s16((int16x8_t)one, (int16x8_t)other);
}

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return (SignedInts)vpaddlq_s16((int16x8_t)shorts);
}

HOT_INLINE Vector vector_narrowed(const Shorts *shorts) {
    return (Vector)vqmovn_high_s16(vqmovn_s16((int16x8_t)shorts[0]), (int16x8_t)shorts[1]);
}

HOT_INLINE Vector vector_add(Vector one, Vector other) {
    return (Vector)vqaddq_s8((int8x16_t)one, (int8x16_t)other);
}

HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    return (Vector)vqaddq_u8((uint8x16_t)one, (uint8x16_t)other);
}

HOT_INLINE Vector vector_rectify(Vector vector) {
    return bytes_max(vector, (Vector){0});
}

HOT_INLINE int vector_total(Vector vector) {
    return vaddlvq_u8((uint8x16_t)vector);
}

#endif
