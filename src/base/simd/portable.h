/* The operations of lanes.h in C's own operators, for any CPU. */
#ifndef TZAAR_BASE_SIMD_PORTABLE_H
#define TZAAR_BASE_SIMD_PORTABLE_H

typedef uint8_t UnsignedBytes __attribute__((vector_size(PART_BYTES)));

/* By words, as neither single lanes nor single bytes go into a vector quickly. */
HOT_INLINE Bytes bytes_lookup(const void *table, Bytes indices, PartRange within) {
    (void)within;
    uint64_t words[2];
    memcpy(words, &indices, sizeof words);
    FOR_UNROLLED (word, 2) {
        uint64_t found = 0;
        FOR_UNROLLED (i, 8)
            found |= (uint64_t)((const uint8_t *)table)[words[word] >> (8 * i) & 255] << (8 * i);
        words[word] = found;
    }
    return (Bytes)(Longs){words[0], words[1]};
}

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

HOT_INLINE Shorts shorts_add(Shorts one, Shorts other) {
    Shorts sum = one + other;
    Shorts overflowed = (Shorts)((SignedShorts)((sum ^ one) & (sum ^ other)) >> 15);
    return (sum & ~overflowed) | (((one >> 15) + INT16_MAX) & overflowed);
}

HOT_INLINE Shorts bytes_products(Bytes inputs, Bytes weights) {
    Shorts even = ((Shorts)inputs & 255) * (Shorts)((SignedShorts)((Shorts)weights << 8) >> 8);
    return shorts_add(even, ((Shorts)inputs >> 8) * (Shorts)((SignedShorts)weights >> 8));
}

HOT_INLINE Shorts shorts_scaled(Shorts one, Shorts other) {
    Shorts high;
    for (int lane = 0; lane < PART_BYTES / 2; lane++)
        high[lane] = (uint16_t)((int16_t)one[lane] * (int16_t)other[lane] >> 16);
    return 2 * high + ((((one * other) >> 14) + 1) >> 1);
}

HOT_INLINE SignedInts shorts_paired(Shorts shorts) {
    return ((SignedInts)((Ints)shorts << 16) >> 16) + ((SignedInts)shorts >> 16);
}

HOT_INLINE Vector vector_narrowed(const Shorts *shorts) {
    typedef int8_t HalfVector __attribute__((vector_size(VECTOR_BYTES / 2)));
    HalfVector halves[2];
    FOR_UNROLLED (half, 2) {
        SignedShorts value = (SignedShorts)shorts[half];
        SignedShorts outside = (value < INT8_MIN) | (value > INT8_MAX);
        value = (value & ~outside) | (((value >> 15) ^ INT8_MAX) & outside);
        halves[half] = __builtin_convertvector(value, HalfVector);
    }
    Vector narrowed;
    memcpy(&narrowed, halves, sizeof narrowed);
    return narrowed;
}

HOT_INLINE Vector vector_add(Vector one, Vector other) {
    Vector sum = (Vector)((UnsignedBytes)one + (UnsignedBytes)other);
    Vector overflowed = ((sum ^ one) & (sum ^ other)) < 0;
    return bytes_select(overflowed, (one < 0) ^ INT8_MAX, sum);
}

HOT_INLINE Vector vector_add_unsigned(Vector one, Vector other) {
    UnsignedBytes sum = (UnsignedBytes)one + (UnsignedBytes)other;
    return (Vector)sum | (sum < (UnsignedBytes)one);
}

HOT_INLINE Vector vector_rectify(Vector vector) {
    return vector & (vector > 0);
}

/* The product gathers the sum of four shorts in its top one. */
HOT_INLINE int vector_total(Vector vector) {
    Longs pairs = (Longs)(((Shorts)vector & 255) + ((Shorts)vector >> 8));
    return (int)((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48);
}

#endif
