/* A position in the alpha-beta search, and how far the work on it has got. */
#ifndef TZAAR_SEARCH_NODE_H
#define TZAAR_SEARCH_NODE_H

#include "search/picker.h"

enum { MOST_PENALISED = 16 };

typedef struct Node {
    Evaluator evaluator;
    Picker picker;
    const struct Node *parent; /* null at the root */
    const Position *position;
    const Tuning *tuning;
    int depth;
    int ply;
    int alpha;
    int beta;
    int static_eval; /* the static evaluation */
    int eval;        /* the same, or a better guess from the table */
    int best;
    Action best_action;
    bool second;
    bool pv;
    bool choosing;   /* a principal node within the root's turn: it must come up with an action */
    bool restricted; /* a choosing node, of a request for only some turns */
    int tried;
    Action failures[MOST_PENALISED];
} Node;

#endif
