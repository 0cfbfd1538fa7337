/* Value and policy, for callers outside the search's kernels. The game must be past placing and
 * not over. */
#ifndef TZAAR_EVAL_EVALUATE_KERNEL_H
#define TZAAR_EVAL_EVALUATE_KERNEL_H

#include "base/cpu.h"
#include "eval/network.h"
#include "rules/action.h"

/* The static evaluation. */
typedef int Evaluate(const Position *position, Evaluation evaluation);
Evaluate ALL_PATHS(evaluate);

/* Lists the legal actions with the policy's logit for each, and returns their count. */
typedef int ListPolicy(const Position *position, Evaluation evaluation, Action actions[MAX_ACTIONS],
                       int logits[MAX_ACTIONS]);
ListPolicy ALL_PATHS(list_policy);

#endif
