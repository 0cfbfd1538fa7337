/* The network's rows of 32 units. */
#ifndef TZAAR_EVAL_ROWS_H
#define TZAAR_EVAL_ROWS_H

#include "base/lanes.h"
#include "eval/weights.h"

enum { ROW_VECTORS = WIDTH / VECTOR_BYTES };

typedef struct {
    Vector vectors[ROW_VECTORS];
} Row;

typedef struct {
    Shorts parts[PARTS];
} WideRow;

_Static_assert(sizeof(WideRow) == sizeof(int16_t[WIDTH]), "it has a short for each unit");

/* `table` is rows of 32 bytes, aligned to that. */
HOT_INLINE const Row *rows_of(const void *table) {
    return table;
}

HOT_INLINE void row_add(Row *sum, const Row *row) {
    FOR_UNROLLED (i, ROW_VECTORS)
        sum->vectors[i] = vector_add(sum->vectors[i], row->vectors[i]);
}

HOT_INLINE Row row_rectified(Row row) {
    FOR_UNROLLED (i, ROW_VECTORS)
        row.vectors[i] = vector_rectify(row.vectors[i]);
    return row;
}

/* Drops the lowest `bits` of each unit. */
HOT_INLINE Row row_narrowed(WideRow wide, int bits) {
    FOR_UNROLLED (part, PARTS)
        wide.parts[part] = (Shorts)((SignedShorts)wide.parts[part] >> bits);
    Row row;
    FOR_UNROLLED (i, ROW_VECTORS)
        row.vectors[i] = vector_narrowed(wide.parts + 2 * i);
    return row;
}

/* Four of a row's units, over and over. */
HOT_INLINE Bytes row_quad(const Row *row, int quad) {
    uint32_t units = 0;
    memcpy(&units, (const uint8_t *)row + sizeof units * (size_t)quad, sizeof units);
    return (Bytes)((Ints){0} + units);
}

/* The lower 16 bits of each, as neighbouring shorts. */
HOT_INLINE Shorts shorts_interleaved(Ints even, Ints odd) {
    return (Shorts)((even & 0xffffU) | odd << 16);
}

#endif
