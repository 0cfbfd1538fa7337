/* Counts sequences of actions, to check and to time move generation. */
#ifndef TZAAR_RULES_PERFT_H
#define TZAAR_RULES_PERFT_H

#include "base/cpu.h"
#include "rules/position.h"

/* False if `stopped`, which may be null and is asked every millisecond or so, ended the count. */
bool perft(const Position *position, int depth, CpuPath path, bool (*stopped)(void *context),
           void *context, uint64_t *count);

#endif
