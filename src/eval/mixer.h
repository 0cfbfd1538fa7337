/* The product of many rectified rows with one matrix, which is most of the network's work. */
#ifndef TZAAR_EVAL_MIXER_H
#define TZAAR_EVAL_MIXER_H

#include "eval/rows.h"

#ifdef HAS_BYTE_DOTS

/* With AVX-512 the matrix stays in registers. */
typedef struct {
    Factors factors[WIDTH / 4][2 * PARTS];
} Mixer;

HOT_INLINE void mixer_init(Mixer *mixer, const Matrix matrix) {
    FOR_MANY_LOADS (quad, WIDTH / 4)
        FOR_UNROLLED (i, 2 * PARTS)
            mixer->factors[quad][i] = factors_of(bytes_load(matrix[quad], i));
}

HOT_INLINE WideRow mixer_apply(const Mixer *mixer, const Row *row) {
    Ints dots[2 * PARTS] = {0};
    FOR_MANY_LOADS (quad, WIDTH / 4) {
        Bytes inputs = row_quad(row, quad);
        FOR_UNROLLED (i, 2 * PARTS)
            dots[i] = dots_add(dots[i], inputs, mixer->factors[quad][i]);
    }
    WideRow mixed;
    FOR_UNROLLED (part, PARTS)
        mixed.parts[part] =
            shorts_interleaved(dots_total(dots[part]), dots_total(dots[PARTS + part]));
    return mixed;
}

#else

/* Multiplying shorts is slow enough that it pays to skip the many units that are 0. */
typedef struct {
    WideRow by_input[WIDTH];
} Mixer;

HOT_INLINE void mixer_init(Mixer *mixer, const Matrix matrix) {
    FOR_MANY_LOADS (quad, WIDTH / 4) {
        FOR_UNROLLED (part, PARTS) {
            Ints even = (Ints)bytes_load(matrix[quad], part);
            Ints odd = (Ints)bytes_load(matrix[quad], PARTS + part);
            FOR_UNROLLED (pair, 2) {
                Shorts weights = shorts_interleaved(even >> 16 * pair, odd >> 16 * pair);
                WideRow *inputs = &mixer->by_input[4 * quad + 2 * pair];
                inputs[0].parts[part] = (Shorts)((SignedShorts)(weights << 8) >> 8);
                inputs[1].parts[part] = (Shorts)((SignedShorts)weights >> 8);
            }
        }
    }
}

HOT_INLINE WideRow mixer_apply(const Mixer *mixer, const Row *row) {
    uint64_t active = 0;
    FOR_UNROLLED (i, ROW_VECTORS)
        active |= bytes_signs(row->vectors[i] > 0, i);
    WideRow mixed = {0};
    for (; active; active &= active - 1) {
        int input = __builtin_ctzll(active);
        uint16_t unit = ((const uint8_t *)row)[input];
        FOR_UNROLLED (part, PARTS)
            mixed.parts[part] += mixer->by_input[input].parts[part] * unit;
    }
    return mixed;
}

#endif

#endif
