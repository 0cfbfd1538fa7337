#ifndef TZAAR_SEARCH_WIN_KERNEL_H
#define TZAAR_SEARCH_WIN_KERNEL_H

#include "base/cpu.h"
#include "rules/action.h"

/* The shortest turn that wins at once; `first` is NO_ACTION if there is none. */
typedef Turn FindWinningTurn(const Position *position);
FindWinningTurn ALL_PATHS(find_winning_turn);

#endif
