#ifndef TZAAR_RULES_PERFT_KERNEL_H
#define TZAAR_RULES_PERFT_KERNEL_H

#include "base/cpu.h"
#include "rules/position.h"

/* For a depth of 1 or more, once placing is over. */
typedef uint64_t PerftKernel(const Position *position, int depth);
PerftKernel ALL_PATHS(perft_kernel);

#endif
