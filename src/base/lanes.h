/* 64 bytes worked on at once. Code loops over the PARTS of them that fit the path's registers, and
 * uses C's operators on each part; a comparison gives -1 or 0 in each lane. What has no operator is
 * declared here, and defined in simd/ for each instruction set. All give the same results. */
#ifndef TZAAR_BASE_LANES_H
#define TZAAR_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#if defined(PATH_AVX512)
#define PART_BYTES 64
#elif defined(PATH_AVX2)
#define PART_BYTES 32
#else
#define PART_BYTES 16
#endif

/* A row of the network is 32 bytes, so there AVX-512 has no use for more. */
#if PART_BYTES < 32
#define VECTOR_BYTES PART_BYTES
#else
#define VECTOR_BYTES 32
#endif

enum { LANES = 64, PARTS = LANES / PART_BYTES, FIRST_PACKED_LANE = LANES / 2 };

/* A kernel for packed positions (search/mcts/packing.h) leaves the lower lanes alone. */
#ifdef PACKED
enum { FIRST_PART = FIRST_PACKED_LANE / PART_BYTES };
#else
enum { FIRST_PART = 0 };
#endif

#ifdef SANITIZED
/* With a check on every access, unrolled kernels take minutes to compile. UBSan's checks of
 * pointers would triple a search's time, and AddressSanitizer still sees every access. */
#define HOT_INLINE                                                                                 \
    static inline                                                                                  \
        __attribute__((no_sanitize("alignment", "null", "object-size", "pointer-overflow")))
#define FOR_UNROLLED_FROM(index, first, end) for (int(index) = (first); (index) < (end); (index)++)
#else
#define HOT_INLINE static inline __attribute__((always_inline))
#define FOR_UNROLLED_FROM(index, first, end)                                                       \
    _Pragma("GCC unroll 16") for (int(index) = (first); (index) < (end); (index)++)
#endif
#define FOR_UNROLLED(index, count) FOR_UNROLLED_FROM (index, 0, count)
#define FOR_EACH_PART(part) FOR_UNROLLED_FROM (part, FIRST_PART, PARTS)

/* For work that is rare, or whose large frame a recursion should not carry. */
#define OUT_OF_LINE static __attribute__((noinline, unused))

/* HOT_LEAF is for heavy work that a recursive search calls. In WebAssembly the search must be able
 * to pause, which slows all the code in it, so there such work stays outside.
 *
 * FOR_MANY_LOADS is for a loop that loads more than the registers hold. Were it unrolled, a
 * browser's compiler would do all the loads first, and spill them. */
#ifdef __wasm__
#define HOT_LEAF OUT_OF_LINE
#define FOR_MANY_LOADS(index, count)                                                               \
    _Pragma("nounroll") for (int(index) = 0; (index) < (count); (index)++)
#else
#define HOT_LEAF static inline
#define FOR_MANY_LOADS FOR_UNROLLED
#endif

/* A part, as lanes of each size. The network keeps signed numbers in the unsigned types too: so
 * whatever weights a file brings, sums wrap alike on every path. */
typedef int8_t Bytes __attribute__((vector_size(PART_BYTES), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(PART_BYTES), may_alias));
typedef uint32_t Ints __attribute__((vector_size(PART_BYTES), may_alias));
typedef int16_t SignedShorts __attribute__((vector_size(PART_BYTES)));
typedef int32_t SignedInts __attribute__((vector_size(PART_BYTES)));
typedef uint64_t Longs __attribute__((vector_size(PART_BYTES)));

/* One register's worth of a row. */
typedef int8_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t VectorShorts __attribute__((vector_size(VECTOR_BYTES)));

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

/* No product may be negative or pass 255. Few CPUs multiply bytes, but all multiply shorts. */
HOT_INLINE Bytes bytes_times(Bytes bytes, int factor) {
    return (Bytes)((Shorts)bytes * (uint16_t)factor);
}

typedef struct {
    int first, last;
} PartRange;

/* table[index] in each lane, for a table of 64 bytes aligned to 64. An index outside the parts
 * `within` may give 0 instead, which saves the narrow paths a shuffle for each other part. */
HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices, PartRange within);

/* One bit for each negative lane, at the lane's place among the 64. */
HOT_INLINE uint64_t bytes_signs(Bytes bytes, int part);

HOT_INLINE Bytes bytes_max(Bytes one, Bytes other);
HOT_INLINE Bytes bytes_min(Bytes one, Bytes other);

/* Sums stop at the ends of a signed short. */
HOT_INLINE Shorts shorts_add(Shorts one, Shorts other);

/* Multiplies unsigned inputs by weights, and adds each two neighbouring products as shorts_add. */
HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights);

/* Signed products over 2^15, rounded. Both factors must not be the least short. */
HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other);

/* Adds each two neighbouring signed shorts. */
HOT_INLINE SignedInts shorts_paired(Shorts shorts);

/* As many signed shorts as a Vector has lanes, each stopped at the ends of a signed byte. */
HOT_INLINE Vector vector_narrowed(const Shorts *shorts);

/* Sums stop at the ends of a signed byte. */
HOT_INLINE Vector vector_add(Vector one, Vector other);

/* Sums stop at 255. */
HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other);

/* Negative lanes become 0. */
HOT_INLINE Vector vector_rectify(Vector vector);

/* The sum of its lanes, taken as unsigned. */
HOT_INLINE int vector_total(Vector vector);

/* An instruction set that multiplies bytes defines HAS_BYTE_DOTS, and its own way to a dot product
 * of weights with inputs up to 127:
 *
 *     Dots dots_add(Dots dots, Bytes inputs, Bytes weights)  adds four products to each sum
 *     Ints dots_total(Dots dots)                             the sums, in their lower 16 bits
 */
#if defined(PATH_SSE4) || defined(PATH_AVX2) || defined(PATH_AVX512)
#include "base/simd/x86.h"
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include "base/simd/neon.h"
#elif defined(__wasm_simd128__)
#include "base/simd/wasm.h"
#else
#include "base/simd/portable.h"
#endif

/* From 0 to `most`. */
HOT_INLINE Bytes bytes_class(Bytes value, int most) {
    return bytes_min(bytes_max(value, bytes_all(0)), bytes_all(most));
}

#endif
