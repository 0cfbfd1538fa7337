/* The product of a rectified row with one of the network's mixing matrices, which is most of its
 * work. */
#ifndef TZAAR_EVAL_MIXER_H
#define TZAAR_EVAL_MIXER_H

#include "eval/rows.h"

#ifdef HAS_BYTE_DOTS

HOT_INLINE WideRow mixed_row(const Weights *weights, size_t matrix, const Row *row) {
    Dots dots[2 * PARTS] = {0};
    FOR_MANY_LOADS (quad, WIDTH / 4) {
        Bytes inputs = row_quad(row, quad);
        FOR_UNROLLED (i, 2 * PARTS)
            dots[i] = dots_add(dots[i], inputs, bytes_load(weights->mixing[matrix][quad], i));
    }
    WideRow mixed;
    FOR_UNROLLED (part, PARTS)
        mixed.parts[part] =
            shorts_interleaved(dots_total(dots[part]), dots_total(dots[PARTS + part]));
    return mixed;
}

#else

/* Multiplying shorts is slow enough that it pays to skip the many units that are 0. */
HOT_INLINE WideRow mixed_row(const Weights *weights, size_t matrix, const Row *row) {
    uint64_t active = 0;
    FOR_UNROLLED (i, ROW_VECTORS)
        active |= bytes_signs(row->vectors[i] > 0, i);
    WideRow mixed = {0};
    for (; active; active &= active - 1) {
        int input = __builtin_ctzll(active);
        uint16_t unit = ((const uint8_t *)row)[input];
        FOR_UNROLLED (part, PARTS)
            mixed.parts[part] +=
                ((const Shorts *)weights->mixing_by_input[matrix][input])[part] * unit;
    }
    return mixed;
}

#endif

#endif
