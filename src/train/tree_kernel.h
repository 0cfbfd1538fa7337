/* Learning from the search's tree: the best actions of its most visited vertices, as samples. */
#ifndef TZAAR_TRAIN_TREE_KERNEL_H
#define TZAAR_TRAIN_TREE_KERNEL_H

#include "base/cpu.h"
#include "search/table.h"
#include "search/tuning.h"
#include "train/sample.h"

enum { TREE_VISITED_SLOTS = 1 << 12 };

typedef struct {
    const Table *table;
    Tuning tuning;
    SampleSet *set;
    uint64_t visited[TREE_VISITED_SLOTS]; /* keys; a clash costs only a sample taken twice */
} TreeWalk;

/* Adds the vertices below a searched position that the walk has not met yet. */
typedef void CollectTree(TreeWalk *walk, const Position *root);
CollectTree ALL_PATHS(collect_tree);

#endif
