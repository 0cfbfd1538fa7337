#ifndef TZAAR_RULES_MASK_KERNEL_H
#define TZAAR_RULES_MASK_KERNEL_H

#include "base/cpu.h"
#include "rules/numbering.h"

/* Says for each action's number whether it is legal. */
typedef void MaskKernel(const Position *position, bool legal[ACTION_NUMBERS]);
MaskKernel ALL_PATHS(mask_kernel);

#endif
