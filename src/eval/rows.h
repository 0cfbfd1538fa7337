/* The network's rows of 32 bytes. */
#ifndef TZAAR_EVAL_ROWS_H
#define TZAAR_EVAL_ROWS_H

#include "base/lanes.h"

enum { ROW_BYTES = 32, ROW_VECTORS = ROW_BYTES / VECTOR_BYTES };

typedef struct {
    Vector vectors[ROW_VECTORS];
} Row;

/* `table` is rows of 32 bytes, aligned to that. */
HOT_INLINE const Row *rows_of(const void *table) {
    return table;
}

HOT_INLINE void row_add(Row *sum, const Row *row) {
    FOR_UNROLLED (i, ROW_VECTORS)
        sum->vectors[i] = vector_add(sum->vectors[i], row->vectors[i]);
}

#endif
