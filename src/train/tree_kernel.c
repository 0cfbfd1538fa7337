#include "train/tree_kernel.h"

#include "search/mcts/place.h"
#include "search/mcts/selection.h"

/* With fewer, the choice is little more than the policy's own. A proof ends the visits early. */
enum { LEAST_VISITS = 48, LEAST_VISITS_OF_A_PROOF = 12 };

static Candidate walk_edges(TreeWalk *walk, const Position *position);

static void visit(TreeWalk *walk, const Position *position, int64_t visits) {
    uint64_t key = position_key(position);
    uint64_t *visited = &walk->visited[key % TREE_VISITED_SLOTS];
    if (*visited == key)
        return;
    *visited = key;
    Candidate best = walk_edges(walk, position);
    /* No action is good in a lost game. */
    if (best.tally.visits == 0 || chance_is_loss(best.tally.chance))
        return;
    TrainingSample sample = sample_of(position, best.action, chance_score(best.tally.chance));
    sample.depth = (unsigned)(63 - __builtin_clzll((uint64_t)visits)) & 63U;
    sample_seal(&sample, score_logistic(sample.score));
    sample_set_add(walk->set, &sample);
}

/* Walks on below a position, and returns its best action. */
static Candidate walk_edges(TreeWalk *walk, const Position *position) {
    Candidate best = NO_CANDIDATE;
    Vertex vertex;
    for (Place place = place_of(position); vertex_recall(walk->table, place.key, &vertex);
         place = next_page(&place)) {
        consider_edges(&best, &vertex, &walk->tuning);
        for (int edge = 0; edge < PAGE_ACTIONS; edge++) {
            Tally tally = edge_tally(&vertex, edge);
            if (tally.visits <
                (chance_is_proved(tally.chance) ? LEAST_VISITS_OF_A_PROOF : LEAST_VISITS))
                continue;
            Position child;
            moves_make(&child, position, vertex.actions[edge]);
            visit(walk, &child, tally.visits);
        }
    }
    return best;
}

void THIS_PATH(collect_tree)(TreeWalk *walk, const Position *root) {
    walk_edges(walk, root);
}
