/* Layers in floating point, as vectors of the path's size. */
#ifndef TZAAR_TRAIN_FLOATS_H
#define TZAAR_TRAIN_FLOATS_H

#include "base/lanes.h"
#include "eval/weights.h"

typedef float Floats __attribute__((vector_size(PART_BYTES), may_alias));

enum { PART_FLOATS = PART_BYTES / sizeof(float), LAYER_PARTS = WIDTH / PART_FLOATS };

typedef union {
    Floats parts[LAYER_PARTS];
    float at[WIDTH];
} Layer;

/* `sum` is any WIDTH floats, aligned as a layer is. */
HOT_INLINE void layer_add(float *sum, const Layer *layer) {
    FOR_UNROLLED (part, LAYER_PARTS)
        ((Floats *)sum)[part] += layer->parts[part];
}

#endif
