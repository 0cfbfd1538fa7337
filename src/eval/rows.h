/* The network's arithmetic, on rows of 32 bytes. A row is one register with AVX2, and AVX-512 has
 * no use for more. Wider numbers are signed, but in unsigned types: so whatever weights a file
 * brings, sums wrap alike on every path. */
#ifndef TZAAR_EVAL_ROWS_H
#define TZAAR_EVAL_ROWS_H

#include "base/lanes.h"

#if PART_BYTES < 32
#define PIECE_BYTES PART_BYTES
#else
#define PIECE_BYTES 32
#endif

enum { ROW_BYTES = 32, ROW_PIECES = ROW_BYTES / PIECE_BYTES };

/* One register's worth of a row, as lanes of each size. */
typedef int8_t Piece __attribute__((vector_size(PIECE_BYTES), may_alias));
typedef uint8_t UnsignedPiece __attribute__((vector_size(PIECE_BYTES)));
typedef uint16_t Shorts __attribute__((vector_size(PIECE_BYTES), may_alias));
typedef int16_t SignedShorts __attribute__((vector_size(PIECE_BYTES)));
typedef uint32_t Ints __attribute__((vector_size(PIECE_BYTES), may_alias));
typedef int32_t SignedInts __attribute__((vector_size(PIECE_BYTES)));
typedef uint64_t Quads __attribute__((vector_size(PIECE_BYTES)));

typedef struct {
    Piece pieces[ROW_PIECES];
} Row;

#if PIECE_BYTES == 32

#define ON_PIECES(operation, one, other) _mm256_##operation((__m256i)(one), (__m256i)(other))

HOT_INLINE Piece piece_add(Piece one, Piece other) {
    return (Piece)ON_PIECES(adds_epi8, one, other);
}

HOT_INLINE Piece piece_add_unsigned(Piece one, Piece other) {
    return (Piece)ON_PIECES(adds_epu8, one, other);
}

HOT_INLINE Piece piece_rectify(Piece piece) {
    return (Piece)ON_PIECES(max_epi8, piece, (Piece){0});
}

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    return (Shorts)ON_PIECES(adds_epi16, one, other);
}

HOT_INLINE Shorts piece_products(Piece inputs, Piece weights) {
    return (Shorts)ON_PIECES(maddubs_epi16, inputs, weights);
}

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return (SignedInts)ON_PIECES(madd_epi16, shorts, (Shorts){0} + 1);
}

HOT_INLINE int piece_total(Piece piece) {
    __m256i eights = ON_PIECES(sad_epu8, piece, (Piece){0});
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(eights), _mm256_extracti128_si256(eights, 1));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum)));
}

#else

/* Sums stop at the ends of a signed byte. */
HOT_INLINE Piece piece_add(Piece one, Piece other) {
#if defined(__aarch64__)
    return (Piece)vqaddq_s8((int8x16_t)one, (int8x16_t)other);
#else
    Piece sum = (Piece)((UnsignedPiece)one + (UnsignedPiece)other);
    Piece overflowed = ((sum ^ one) & (sum ^ other)) < 0;
    return bytes_select(overflowed, (one < 0) ^ INT8_MAX, sum);
#endif
}

/* Sums stop at 255. */
HOT_INLINE Piece piece_add_unsigned(Piece one, Piece other) {
    UnsignedPiece sum = (UnsignedPiece)one + (UnsignedPiece)other;
    return (Piece)sum | (sum < (UnsignedPiece)one);
}

/* Negative lanes become 0. */
HOT_INLINE Piece piece_rectify(Piece piece) {
    return piece & (piece > 0);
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
HOT_INLINE Shorts piece_products(Piece inputs, Piece weights) {
    Shorts even = ((Shorts)inputs & 255) * (Shorts)((SignedShorts)((Shorts)weights << 8) >> 8);
    return shorts_add(even, ((Shorts)inputs >> 8) * (Shorts)((SignedShorts)weights >> 8));
}

/* Adds each two neighbouring shorts. */
HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return ((SignedInts)((Ints)shorts << 16) >> 16) + ((SignedInts)shorts >> 16);
}

/* The sum of its lanes, taken as unsigned. */
HOT_INLINE int piece_total(Piece piece) {
    Quads pairs = (Quads)(((Shorts)piece & 255) + ((Shorts)piece >> 8));
    return (int)((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48);
}

#endif

/* `table` is rows of 32 bytes, aligned to that. */
HOT_INLINE const Row *rows_of(const void *table) {
    return table;
}

HOT_INLINE void row_add(Row *sum, const Row *row) {
    FOR_UNROLLED (i, ROW_PIECES)
        sum->pieces[i] = piece_add(sum->pieces[i], row->pieces[i]);
}

#endif
