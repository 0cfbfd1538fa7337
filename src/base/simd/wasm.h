/* The operations of lanes.h for WebAssembly's SIMD128, with or without relaxed SIMD. */
#ifndef TZAAR_BASE_SIMD_WASM_H
#define TZAAR_BASE_SIMD_WASM_H

#include <wasm_simd128.h>

#define ON_PARTS(operation, one, other) wasm_##operation((v128_t)(one), (v128_t)(other))

/* A swizzle reaches one part, and gives 0 for any index past it. */
HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices, PartRange within) {
    Bytes found = {0};
    FOR_EACH_PART (part)
        if (part >= within.first && part <= within.last)
            found |= (Bytes)ON_PARTS(i8x16_swizzle, bytes_load(table, part),
                                     indices ^ bytes_all(PART_BYTES * part));
    return found;
}

HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
    return (uint64_t)(uint32_t)wasm_i8x16_bitmask((v128_t)bytes) << (PART_BYTES * part);
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return (Bytes)ON_PARTS(i8x16_max, one, other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return (Bytes)ON_PARTS(i8x16_min, one, other);
}

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    return (Shorts)ON_PARTS(i16x8_add_sat, one, other);
}

/* Relaxed SIMD has one result on every CPU only for a dot product's inputs up to 127, and for any
 * scaled product but that of the least short with itself. These functions stay within both. */
#ifdef __wasm_relaxed_simd__

HOT_INLINE Shorts small_products(Bytes inputs, Bytes weights) {
    return (Shorts)ON_PARTS(i16x8_relaxed_dot_i8x16_i7x16, weights, inputs);
}

HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights) {
    return shorts_add(small_products(inputs & 127, weights),
                      small_products((inputs < 0) & 1, weights) << 7);
}

#define HAS_BYTE_DOTS

typedef Ints Dots;

HOT_INLINE Dots dots_add(Dots dots, Bytes inputs, Bytes weights) {
    return (Ints)((Shorts)dots + small_products(inputs, weights));
}

HOT_INLINE Ints dots_total(Dots dots) {
    return (Ints)wasm_i32x4_extadd_pairwise_i16x8((v128_t)dots);
}

HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other) {
    return (Shorts)ON_PARTS(i16x8_relaxed_q15mulr, one, other);
}

#else

HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights) {
    v128_t even = wasm_i16x8_shr(wasm_i16x8_shl((v128_t)weights, 8), 8);
    v128_t odd = wasm_i16x8_shr((v128_t)weights, 8);
    return shorts_add(((Shorts)inputs & 255) * (Shorts)even, ((Shorts)inputs >> 8) * (Shorts)odd);
}

HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other) {
    return (Shorts)ON_PARTS(i16x8_q15mulr_sat, one, other);
}

#endif

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return (SignedInts)wasm_i32x4_extadd_pairwise_i16x8((v128_t)shorts);
}

HOT_INLINE Vector vector_narrowed(const Shorts *shorts) {
    return (Vector)ON_PARTS(i8x16_narrow_i16x8, shorts[0], shorts[1]);
}

HOT_INLINE Vector vector_add(Vector one, Vector other) {
    return (Vector)ON_PARTS(i8x16_add_sat, one, other);
}

HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    return (Vector)ON_PARTS(u8x16_add_sat, one, other);
}

HOT_INLINE Vector vector_rectify(Vector vector) {
    return bytes_max(vector, (Vector){0});
}

/* The product gathers the sum of four shorts in its top one. */
HOT_INLINE int vector_total(Vector vector) {
    Longs pairs = (Longs)wasm_u16x8_extadd_pairwise_u8x16((v128_t)vector);
    return (int)((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48);
}

#endif
