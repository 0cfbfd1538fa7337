/* Counts sequences of actions, to check and to time move generation. */
#ifndef TZAAR_RULES_PERFT_H
#define TZAAR_RULES_PERFT_H

#include "base/cpu.h"
#include "rules/position.h"

#include <stdatomic.h>

/* False if another thread set `stop`, which may be null, before the count was complete. */
bool perft(const Position *position, int depth, CpuPath path, const atomic_bool *stop,
           uint64_t *count);

#endif
