/* The operations of lanes.h for SSE4.2, AVX2 and AVX-512, which mostly differ in width alone. */
#ifndef TZAAR_BASE_SIMD_X86_H
#define TZAAR_BASE_SIMD_X86_H

#include <immintrin.h>

#if defined(PATH_SSE4)
#define ON_VECTORS(operation, one, other) _mm_##operation((__m128i)(one), (__m128i)(other))
#else
#define ON_VECTORS(operation, one, other) _mm256_##operation((__m256i)(one), (__m256i)(other))
#endif

#if defined(PATH_AVX512)
#define ON_PARTS(operation, one, other) _mm512_##operation((__m512i)(one), (__m512i)(other))
#else
#define ON_PARTS ON_VECTORS
#endif

HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices, PartRange within) {
#if defined(PATH_AVX512)
    (void)within;
    return (Bytes)ON_PARTS(permutexvar_epi8, indices, bytes_load(table, 0));
#elif defined(PATH_AVX2)
    /* A shuffle reaches 16 bytes, so bits 4 and 5 of the index choose among four of them. */
    __m256i index = (__m256i)indices;
    __m256i found[4];
    FOR_UNROLLED (i, 4)
        found[i] = _mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_load_si128((const __m128i *)table + i)), index);
    __m256i bit4 = _mm256_slli_epi16(index, 3);
    __m256i high = _mm256_blendv_epi8(found[2], found[3], bit4);
    if (within.first > 0)
        return (Bytes)high;
    __m256i low = _mm256_blendv_epi8(found[0], found[1], bit4);
    return (Bytes)_mm256_blendv_epi8(low, high, _mm256_slli_epi16(index, 2));
#else
    /* A shuffle gives 0 for a negative index, and the sum is negative for any other part's. */
    Bytes found = {0};
    FOR_EACH_PART (part) {
        __m128i index = ON_PARTS(add_epi8, indices ^ bytes_all(PART_BYTES * part), bytes_all(0x70));
        if (part >= within.first && part <= within.last)
            found |= (Bytes)ON_PARTS(shuffle_epi8, bytes_load(table, part), index);
    }
    return found;
#endif
}

HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
#if defined(PATH_AVX512)
    uint64_t signs = _mm512_movepi8_mask((__m512i)bytes);
#elif defined(PATH_AVX2)
    uint64_t signs = (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
#else
    uint64_t signs = (uint32_t)_mm_movemask_epi8((__m128i)bytes);
#endif
    return signs << (PART_BYTES * part);
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return (Bytes)ON_PARTS(max_epi8, one, other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return (Bytes)ON_PARTS(min_epi8, one, other);
}

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    return (Shorts)ON_PARTS(adds_epi16, one, other);
}

HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights) {
    return (Shorts)ON_PARTS(maddubs_epi16, inputs, weights);
}

#define HAS_BYTE_DOTS

typedef Ints Dots;

HOT_INLINE Dots dots_add(Dots dots, Bytes inputs, Bytes weights) {
#if defined(PATH_AVX512)
    return (Ints)_mm512_dpbusd_epi32((__m512i)dots, (__m512i)inputs, (__m512i)weights);
#else
    dots = (Ints)((Shorts)dots + bytes_products(inputs, weights));
    __asm__("" : "+x"(dots)); /* or GCC makes all the products first, and spills them */
    return dots;
#endif
}

HOT_INLINE Ints dots_total(Dots dots) {
#if defined(PATH_AVX512)
    return dots;
#else
    return dots + (dots >> 16);
#endif
}

HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other) {
    return (Shorts)ON_PARTS(mulhrs_epi16, one, other);
}

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return (SignedInts)ON_PARTS(madd_epi16, shorts, (Shorts){0} + 1);
}

HOT_INLINE Vector vector_narrowed(const Shorts *shorts) {
#if defined(PATH_AVX512)
    return (Vector)_mm512_cvtsepi16_epi8((__m512i)shorts[0]);
#elif defined(PATH_AVX2)
    return (Vector)_mm256_permute4x64_epi64(ON_PARTS(packs_epi16, shorts[0], shorts[1]), 0xd8);
#else
    return (Vector)ON_PARTS(packs_epi16, shorts[0], shorts[1]);
#endif
}

HOT_INLINE Vector vector_add(Vector one, Vector other) {
    return (Vector)ON_VECTORS(adds_epi8, one, other);
}

HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    return (Vector)ON_VECTORS(adds_epu8, one, other);
}

HOT_INLINE Vector vector_rectify(Vector vector) {
    return (Vector)ON_VECTORS(max_epi8, vector, (Vector){0});
}

HOT_INLINE int vector_total(Vector vector) {
#if defined(PATH_SSE4)
    __m128i sum = ON_VECTORS(sad_epu8, vector, (Vector){0});
#else
    __m256i eights = ON_VECTORS(sad_epu8, vector, (Vector){0});
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(eights), _mm256_extracti128_si256(eights, 1));
#endif
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum)));
}

#endif
