/* 64 bytes worked on at once. Code loops over the PARTS of them that fit the path's registers, and
 * uses C's operators on each part; a comparison gives -1 or 0 in each lane. What has no operator is
 * here, once for each instruction set. */
#ifndef TZAAR_BASE_LANES_H
#define TZAAR_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#if defined(PATH_AVX512)
#include <immintrin.h>
#define PART_BYTES 64
#elif defined(PATH_AVX2)
#include <immintrin.h>
#define PART_BYTES 32
#elif defined(__aarch64__)
#include <arm_neon.h>
#define PART_BYTES 16
#else
#define PART_BYTES 16
#endif

enum { LANES = 64, PARTS = LANES / PART_BYTES };

#ifdef SANITIZED /* with a check on every access, unrolled kernels take minutes to compile */
#define HOT_INLINE static inline
#define FOR_UNROLLED(index, count) for (int(index) = 0; (index) < (count); (index)++)
#else
#define HOT_INLINE static inline __attribute__((always_inline))
#define FOR_UNROLLED(index, count)                                                                 \
    _Pragma("GCC unroll 16") for (int(index) = 0; (index) < (count); (index)++)
#endif
#define FOR_EACH_PART(part) FOR_UNROLLED (part, PARTS)

typedef int8_t Bytes __attribute__((vector_size(PART_BYTES), may_alias));
typedef uint64_t Longs __attribute__((vector_size(PART_BYTES)));

typedef union {
    _Alignas(64) Bytes parts[PARTS];
    int8_t at[LANES];
} Lanes;

/* `lanes` is any 64 bytes aligned to 64. */
HOT_INLINE Bytes bytes_load(const void *lanes, int part) {
    return ((const Bytes *)lanes)[part];
}

HOT_INLINE void bytes_store(void *lanes, int part, Bytes bytes) {
    ((Bytes *)lanes)[part] = bytes;
}

HOT_INLINE Bytes bytes_all(int value) {
    return (Bytes){0} + (int8_t)value;
}

/* Each lane's own number. */
HOT_INLINE Bytes bytes_numbers(int part) {
#define EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
    static const Lanes numbers = {.at = {EIGHT_FROM(0), EIGHT_FROM(8), EIGHT_FROM(16),
                                         EIGHT_FROM(24), EIGHT_FROM(32), EIGHT_FROM(40),
                                         EIGHT_FROM(48), EIGHT_FROM(56)}};
#undef EIGHT_FROM
    return numbers.parts[part];
}

/* `condition` is the result of a comparison. */
HOT_INLINE Bytes bytes_select(Bytes condition, Bytes chosen, Bytes otherwise) {
    return (condition & chosen) | (~condition & otherwise);
}

#if defined(PATH_AVX512)

HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices) {
    return (Bytes)_mm512_permutexvar_epi8((__m512i)indices, (__m512i)bytes_load(table, 0));
}

HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
    return _mm512_movepi8_mask((__m512i)bytes) << part;
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return (Bytes)_mm512_max_epi8((__m512i)one, (__m512i)other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return (Bytes)_mm512_min_epi8((__m512i)one, (__m512i)other);
}

#elif defined(PATH_AVX2)

/* A shuffle reaches 16 bytes, so bits 4 and 5 of the index choose among four of them. */
HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices) {
    __m256i index = (__m256i)indices;
    __m256i found[4];
    FOR_UNROLLED (i, 4)
        found[i] = _mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_load_si128((const __m128i *)table + i)), index);
    __m256i bit4 = _mm256_slli_epi16(index, 3);
    __m256i low = _mm256_blendv_epi8(found[0], found[1], bit4);
    __m256i high = _mm256_blendv_epi8(found[2], found[3], bit4);
    return (Bytes)_mm256_blendv_epi8(low, high, _mm256_slli_epi16(index, 2));
}

HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
    return (uint64_t)(uint32_t)_mm256_movemask_epi8((__m256i)bytes) << (PART_BYTES * part);
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return (Bytes)_mm256_max_epi8((__m256i)one, (__m256i)other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return (Bytes)_mm256_min_epi8((__m256i)one, (__m256i)other);
}

#else

/* table[index] in each lane, for a table of 64 bytes aligned to 64. */
HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices) {
#ifdef __aarch64__
    return (Bytes)vqtbl4q_s8(vld1q_s8_x4(table), (uint8x16_t)indices);
#else
    /* Words, as neither single lanes nor single bytes go into a vector quickly. */
    uint64_t words[2];
    memcpy(words, &indices, sizeof words);
    FOR_UNROLLED (word, 2) {
        uint64_t found = 0;
        FOR_UNROLLED (i, 8)
            found |= (uint64_t)((const uint8_t *)table)[words[word] >> (8 * i) & 255] << (8 * i);
        words[word] = found;
    }
    return (Bytes)(Longs){words[0], words[1]};
#endif
}

/* One bit for each negative lane, at the lane's place among the 64. */
HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part) {
    uint64_t words[2];
    memcpy(words, &bytes, sizeof words);
    uint64_t signs = 0;
    /* The product gathers a word's eight sign bits in its top byte. */
    for (int i = 0; i < 2; i++)
        signs |= ((words[i] & 0x8080808080808080U) * 0x0002040810204081U >> 56) << (8 * i);
    return signs << (PART_BYTES * part);
}

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other) {
    return bytes_select(one > other, one, other);
}

HOT_INLINE Bytes bytes_min(Bytes one, Bytes other) {
    return bytes_select(one < other, one, other);
}

#endif

/* From 0 to `most`. */
HOT_INLINE Bytes bytes_class(Bytes value, int most) {
    return bytes_min(bytes_max(value, bytes_all(0)), bytes_all(most));
}

#endif
