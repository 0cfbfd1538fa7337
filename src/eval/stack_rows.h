/* The first step of both halves of the network: the sum of the rows that a stack's features pick.
 */
#ifndef TZAAR_EVAL_STACK_ROWS_H
#define TZAAR_EVAL_STACK_ROWS_H

#include "eval/features.h"
#include "eval/rows.h"

_Static_assert(sizeof(Row) == WIDTH, "a layer is one row");

/* Where each feature of a group's stacks counts its rows from. */
typedef struct {
    const Row *own[OWN_FEATURES];
    const Row *neighbours;
} GroupRows;

HOT_INLINE GroupRows group_rows(const void *table, const Group *group) {
    GroupRows rows = {.neighbours = rows_of(table) + NEIGHBOUR_ROWS};
    FOR_UNROLLED (feature, OWN_FEATURES)
        rows.own[feature] = rows_of(table) + group->first_rows[feature];
    /* Left to itself, the compiler would work these out again for every stack. */
    __asm__("" : "+r"(rows.own[0]), "+r"(rows.own[1]), "+r"(rows.own[2]), "+r"(rows.neighbours));
    return rows;
}

HOT_INLINE Row stack_sum(const GroupRows *rows, const Features *features, Point point) {
    const uint8_t *codes = (const uint8_t *)features->codes + point;
    Row sum = rows->own[0][codes[0]];
    FOR_UNROLLED (i, STACK_FEATURES - 1) {
        size_t feature = (size_t)i + 1;
        const Row *first = feature < OWN_FEATURES ? rows->own[feature] : rows->neighbours;
        row_add(&sum, &first[codes[feature * LANES]]);
    }
    return sum;
}

#endif
