/* How many stacks each side shows of each type, and the tallest of them. */
#ifndef TZAAR_EVAL_CENSUS_H
#define TZAAR_EVAL_CENSUS_H

#include "base/integer.h"
#include "rules/moves.h"

typedef struct {
    int count[COLOURS][TYPES];
    int top[COLOURS][TYPES];
    int tallest[COLOURS];
    PointSet tall; /* stacks of more than one piece */
} Census;

HOT_INLINE void census_init(Census *census, const Position *position) {
    census->tall = 0;
    FOR_EACH_PART (part)
        census->tall |= bytes_signs(1 - (bytes_load(position->stacks, part) & HEIGHT_BITS), part);
    FOR_UNROLLED (colour, COLOURS) {
        FOR_UNROLLED (type, TYPES) {
            census->count[colour][type] =
                set_size(position->by_colour[colour] & position->by_type[type]);
            census->top[colour][type] = 1;
        }
    }
    FOR_EACH_POINT (point, census->tall) {
        Stack stack = position->stacks[point];
        int *top = &census->top[stack_colour(stack)][stack_type(stack)];
        *top = int_max(*top, stack_height(stack));
    }
    FOR_UNROLLED (colour, COLOURS) {
        const int *top = census->top[colour];
        census->tallest[colour] = int_max(top[TZAAR], int_max(top[TZARRA], top[TOTT]));
    }
}

/* Gives each stack the byte of `by_kind` that its top three bits, its colour and type, count to. */
HOT_INLINE void stack_kind_values(Lanes *values, const Position *position, uint64_t by_kind) {
    Lanes table;
    table.parts[PARTS - 1] = (Bytes)((Longs){0} + by_kind);
    FOR_EACH_PART (part) {
        Bytes kind = (Bytes)((Longs)bytes_load(position->stacks, part) >> TYPE_SHIFT) & 7;
        values->parts[part] =
            bytes_lookup(&table, kind | (LANES - 8), (PartRange){PARTS - 1, PARTS - 1});
    }
}

#endif
