/* What can be told of a position without a search. */
#ifndef TZAAR_SEARCH_GLANCE_KERNEL_H
#define TZAAR_SEARCH_GLANCE_KERNEL_H

#include "base/cpu.h"
#include "eval/network.h"
#include "rules/action.h"

/* The static evaluation. */
typedef int Evaluate(const Position *position, const Network *network);
Evaluate ALL_PATHS(evaluate);

/* A turn that wins at once, by trying all that could; `first` is NO_ACTION if there is none. */
typedef Turn FindWinningTurn(const Position *position);
FindWinningTurn ALL_PATHS(find_winning_turn);

#endif
