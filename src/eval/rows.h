/* The network's arithmetic, on rows of 32 bytes. A row is one register with AVX2, and AVX-512 has
 * no use for more. Wider numbers are signed, but in unsigned types: so whatever weights a file
 * brings, sums wrap alike on every path. */
#ifndef TZAAR_EVAL_ROWS_H
#define TZAAR_EVAL_ROWS_H

#include "base/lanes.h"

#if PART_BYTES < 32
#define VECTOR_BYTES PART_BYTES
#else
#define VECTOR_BYTES 32
#endif

enum { ROW_BYTES = 32, ROW_VECTORS = ROW_BYTES / VECTOR_BYTES };

/* One register's worth of a row, as lanes of each size. */
typedef int8_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint8_t UnsignedVector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int16_t SignedShorts __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t Ints __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t SignedInts __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t Quads __attribute__((vector_size(VECTOR_BYTES)));

typedef struct {
    Vector vectors[ROW_VECTORS];
} Row;

#if VECTOR_BYTES == 32

#define ON_VECTORS(operation, one, other) _mm256_##operation((__m256i)(one), (__m256i)(other))

HOT_INLINE Vector vector_add(Vector one, Vector other) {
    return (Vector)ON_VECTORS(adds_epi8, one, other);
}

HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    return (Vector)ON_VECTORS(adds_epu8, one, other);
}

HOT_INLINE Vector vector_rectify(Vector vector) {
    return (Vector)ON_VECTORS(max_epi8, vector, (Vector){0});
}

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    return (Shorts)ON_VECTORS(adds_epi16, one, other);
}

HOT_INLINE Shorts vector_products(Vector inputs, Vector weights) {
    return (Shorts)ON_VECTORS(maddubs_epi16, inputs, weights);
}

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return (SignedInts)ON_VECTORS(madd_epi16, shorts, (Shorts){0} + 1);
}

HOT_INLINE int vector_total(Vector vector) {
    __m256i eights = ON_VECTORS(sad_epu8, vector, (Vector){0});
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(eights), _mm256_extracti128_si256(eights, 1));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum)));
}

#else

/* Sums stop at the ends of a signed byte. */
HOT_INLINE Vector vector_add(Vector one, Vector other) {
#if defined(__aarch64__)
    return (Vector)vqaddq_s8((int8x16_t)one, (int8x16_t)other);
#else
    Vector sum = (Vector)((UnsignedVector)one + (UnsignedVector)other);
    Vector overflowed = ((sum ^ one) & (sum ^ other)) < 0;
    return bytes_select(overflowed, (one < 0) ^ INT8_MAX, sum);
#endif
}

/* Sums stop at 255. */
HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    UnsignedVector sum = (UnsignedVector)one + (UnsignedVector)other;
    return (Vector)sum | (sum < (UnsignedVector)one);
}

/* Negative lanes become 0. */
HOT_INLINE Vector vector_rectify(Vector vector) {
    return vector & (vector > 0);
}

/* Sums stop at the ends of a signed short. */
HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
#if defined(__aarch64__)
    return (Shorts)vqaddq_s16((int16x8_t)one, (int16x8_t)other);
#else
    Shorts sum = one + other;
    Shorts overflowed = (Shorts)((SignedShorts)((sum ^ one) & (sum ^ other)) >> 15);
    return (sum & ~overflowed) | (((one >> 15) + INT16_MAX) & overflowed);
#endif
}

/* Multiplies unsigned inputs by weights, and adds each two neighbouring products. */
HOT_INLINE Shorts vector_products(Vector inputs, Vector weights) {
    Shorts even = ((Shorts)inputs & 255) * (Shorts)((SignedShorts)((Shorts)weights << 8) >> 8);
    return shorts_add(even, ((Shorts)inputs >> 8) * (Shorts)((SignedShorts)weights >> 8));
}

/* Adds each two neighbouring shorts. */
HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return ((SignedInts)((Ints)shorts << 16) >> 16) + ((SignedInts)shorts >> 16);
}

/* The sum of its lanes, taken as unsigned. */
HOT_INLINE int vector_total(Vector vector) {
    Quads pairs = (Quads)(((Shorts)vector & 255) + ((Shorts)vector >> 8));
    return (int)((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48);
}

#endif

/* `table` is rows of 32 bytes, aligned to that. */
HOT_INLINE const Row *rows_of(const void *table) {
    return table;
}

HOT_INLINE void row_add(Row *sum, const Row *row) {
    FOR_UNROLLED (i, ROW_VECTORS)
        sum->vectors[i] = vector_add(sum->vectors[i], row->vectors[i]);
}

#endif
