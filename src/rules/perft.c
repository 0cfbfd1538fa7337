#include "rules/perft.h"

#include "rules/action.h"
#include "rules/perft_kernel.h"

/* The kernel does not ask `stopped`, so it gets only trees that take under a millisecond. */
enum { KERNEL_DEPTH = 3 };

static bool add_leaves(const Position *position, int depth, PerftKernel *kernel,
                       bool (*stopped)(void *context), void *context, uint64_t *count) {
    if (stopped && stopped(context))
        return false;
    if (depth > 0 && depth <= KERNEL_DEPTH && position->phase != PHASE_PLACE) {
        *count += kernel(position, depth);
        return true;
    }
    Action actions[MAX_ACTIONS];
    int action_count = depth > 0 ? legal_actions(position, actions) : 1;
    if (depth <= 1) {
        *count += (uint64_t)action_count;
        return true;
    }
    for (int i = 0; i < action_count; i++) {
        Position child = *position;
        action_play(&child, actions[i]);
        if (!add_leaves(&child, depth - 1, kernel, stopped, context, count))
            return false;
    }
    return true;
}

bool perft(const Position *position, int depth, CpuPath path, bool (*stopped)(void *context),
           void *context, uint64_t *count) {
    *count = 0;
    return add_leaves(position, depth, ON_PATH(path, perft_kernel), stopped, context, count);
}
