/* The exact search: can one side force the end of the game within so many actions? */
#ifndef TZAAR_SEARCH_EXACT_KERNEL_H
#define TZAAR_SEARCH_EXACT_KERNEL_H

#include "search/worker.h"

typedef struct {
    Colour winner;
    int horizon;        /* in actions, from the root */
    int64_t nodes_left; /* it needs none up to the end of the opponent's next turn */
    Turn turn;          /* of the root, to be tried first; or none */
    bool gave_up;       /* for want of nodes or time */
} ExactSearch;

/* Returns the length of a win within the horizon, or else a number beyond it. Unless it gives up,
 * `turn` becomes one that wins so soon, or that holds out longer, if the mover has such a turn. */
typedef int SearchExactly(Worker *worker, ExactSearch *search);
SearchExactly ALL_PATHS(search_exactly);

#endif
