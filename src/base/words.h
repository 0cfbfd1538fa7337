/* Vectors of 16-bit and 32-bit integers, for the network. They hold signed numbers, in unsigned
 * types so that whatever weights a file brings, sums wrap alike on every path. */
#ifndef TZAAR_BASE_WORDS_H
#define TZAAR_BASE_WORDS_H

#include "base/lanes.h"

typedef uint16_t Words __attribute__((vector_size(PART_BYTES), may_alias));
typedef uint32_t Ints __attribute__((vector_size(PART_BYTES), may_alias));
typedef int16_t SignedWords __attribute__((vector_size(PART_BYTES)));
typedef int32_t SignedInts __attribute__((vector_size(PART_BYTES), may_alias));

enum { PART_WORDS = PART_BYTES / 2, PART_INTS = PART_BYTES / 4 };

HOT_INLINE Words words_load(const int16_t *words, int part) {
    return ((const Words *)words)[part];
}

#if defined(PATH_AVX512)

HOT_INLINE Words words_rectify(Words words) {
    return (Words)_mm512_max_epi16((__m512i)words, _mm512_setzero_si512());
}

HOT_INLINE Ints words_add_products(Ints sums, Words one, Words other) {
    return (Ints)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)one, (__m512i)other);
}

HOT_INLINE int32_t ints_sum(Ints ints) {
    __m256i half = _mm256_add_epi32(_mm512_castsi512_si256((__m512i)ints),
                                    _mm512_extracti64x4_epi64((__m512i)ints, 1));
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xb1)));
}

#elif defined(PATH_AVX2)

HOT_INLINE Words words_rectify(Words words) {
    return (Words)_mm256_max_epi16((__m256i)words, _mm256_setzero_si256());
}

HOT_INLINE Ints words_add_products(Ints sums, Words one, Words other) {
    return sums + (Ints)_mm256_madd_epi16((__m256i)one, (__m256i)other);
}

HOT_INLINE int32_t ints_sum(Ints ints) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128((__m256i)ints),
                                _mm256_extracti128_si256((__m256i)ints, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xb1)));
}

#else

/* Negative lanes become 0. */
HOT_INLINE Words words_rectify(Words words) {
    return words & (Words)((SignedWords)words > 0);
}

/* Multiplies lane by lane, and adds each two neighbouring products to one sum. */
HOT_INLINE Ints words_add_products(Ints sums, Words one, Words other) {
#if defined(__SSE2__)
    return sums + (Ints)__builtin_ia32_pmaddwd128((SignedWords)one, (SignedWords)other);
#else
    SignedInts even =
        ((SignedInts)((Ints)one << 16) >> 16) * ((SignedInts)((Ints)other << 16) >> 16);
    SignedInts odd = ((SignedInts)one >> 16) * ((SignedInts)other >> 16);
    return sums + (Ints)even + (Ints)odd;
#endif
}

HOT_INLINE int32_t ints_sum(Ints ints) {
    return (int32_t)(ints[0] + ints[1] + ints[2] + ints[3]);
}

#endif

#endif
