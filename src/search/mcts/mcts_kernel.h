/* The way into the tree search. */
#ifndef TZAAR_SEARCH_MCTS_MCTS_KERNEL_H
#define TZAAR_SEARCH_MCTS_MCTS_KERNEL_H

#include "search/worker.h"

/* Days of thought, and few enough that no sum overflows. */
enum { MAX_VISITS_LOG2 = 44 };

/* Searches until the root has this many visits or a proof, and gives the line its first turn and
 * its score. It returns false if every turn is excluded. No turn that is left may win at once. */
typedef bool SearchTree(Worker *worker, int64_t visits, Line *line);
SearchTree ALL_PATHS(search_tree);

/* Gives the line the turns that the tree expects after its first: the principal variation. */
typedef void ExtendLine(Worker *worker, Line *line);
ExtendLine ALL_PATHS(extend_line);

#endif
