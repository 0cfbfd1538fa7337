/* The tree search once more, compiled for packed positions (packing.h). */
#define PACKED

#include "search/mcts/search.h"

Statistics THIS_PATH(search_packed)(Worker *worker, const State *state, Statistics known,
                                    int64_t target) {
    return search_state(worker, state, known, target, NULL);
}
