#include "train/tree_kernel.h"

#include "base/integer.h"
#include "rules/moves.h"

/* A node of this depth stands for some tens of others. */
enum { LEAST_DEPTH = 5, MOST_DEPTH = 63 };

static void visit(TreeWalk *walk, const Position *position) {
    uint64_t key = position_key(position);
    uint64_t *visited = &walk->visited[key % TREE_VISITED_SLOTS];
    Entry entry;
    if (*visited == key || !table_probe(walk->table, key, &entry) || entry.depth < LEAST_DEPTH)
        return;
    *visited = key;
    /* Only a cutoff or an exact score names a good action, and no action is good in a lost game. */
    if (entry.bound & BOUND_LOWER && !score_is_loss(entry.score)) {
        TrainingSample sample = sample_of(position, (Action)entry.action, entry.score);
        sample.depth = (unsigned)int_min(entry.depth, MOST_DEPTH) & MOST_DEPTH;
        sample_seal(&sample, score_logistic(entry.score));
        sample_set_add(walk->set, &sample);
    }
    THIS_PATH(collect_tree)(walk, position);
}

void THIS_PATH(collect_tree)(TreeWalk *walk, const Position *root) {
    Sight sight;
    sight_init(&sight, root);
    Action actions[MAX_ACTIONS];
    int count = moves_generate(root, &sight, actions);
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, root, actions[i]);
        visit(walk, &child);
    }
}
