/* Points that a symmetry of the board maps onto each other share a class. */
#ifndef TZAAR_EVAL_POINT_CLASSES_H
#define TZAAR_EVAL_POINT_CLASSES_H

#include "base/lanes.h"

enum { POINT_CLASSES = 8 };

/* clang-format off */
static const Lanes point_classes = {.at = {
    5, 6, 7, 6, 5,
    6, 3, 4, 4, 3, 6,
    7, 4, 1, 2, 1, 4, 7,
    6, 4, 2, 0, 0, 2, 4, 6,
    5, 3, 1, 0, 0, 1, 3, 5,
    6, 4, 2, 0, 0, 2, 4, 6,
    7, 4, 1, 2, 1, 4, 7,
    6, 3, 4, 4, 3, 6,
    5, 6, 7, 6, 5,
}};
/* clang-format on */

#endif
