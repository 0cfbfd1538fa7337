#ifndef TZAAR_SEARCH_MCTS_MCTS_KERNEL_H
#define TZAAR_SEARCH_MCTS_MCTS_KERNEL_H

#include "search/lines.h"

/* Each depth doubles the root's visits. No turn of the root may win at once. */
SearchLine ALL_PATHS(grow_line);

#endif
