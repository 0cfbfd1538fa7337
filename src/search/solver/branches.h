/* A position's actions as the solver sees them. The network only guesses the numbers of actions
 * not yet tried, so a bad guess costs time, and can never make a proof. */
#ifndef TZAAR_SEARCH_SOLVER_BRANCHES_H
#define TZAAR_SEARCH_SOLVER_BRANCHES_H

#include "eval/evaluator.h"
#include "search/solver/proof.h"
#include "search/threats.h"

enum { SCORE_PER_POLICY_LOGIT = 160 }; /* what an action is thought to give away, by its gap */

typedef struct {
    int count;
    Branch branches[MAX_ACTIONS];
} Branches;

/* Turns the child's view into the parent's, and back. */
HOT_INLINE Proof across_action(const Position *parent, Proof proof) {
    return parent->phase == PHASE_FIRST ? proof : proof_reversed(proof);
}

/* Lists the actions that do not lose at once. Returns false, with a list of one, for a win. A first
 * action needs no look: a position that one wins is never searched. */
HOT_INLINE bool list_branches(Branches *list, uint8_t *indices, const Evaluator *evaluator,
                              const Table *table) {
    const Position *position = evaluator->position;
    Action actions[MAX_ACTIONS];
    int count = moves_generate(position, &evaluator->sight, actions);
    list->count = 0;
    for (int i = 0; i < count; i++) {
        int score = position->phase == PHASE_FIRST ? 0 : score_after_turn(position, actions[i]);
        if (score > 0) {
            list->branches[0] = (Branch){.proof = PROOF_WON, .action = actions[i]};
            list->count = 1;
            return false;
        }
        if (score == 0) {
            uint64_t key = proof_key(moves_key_after(position, actions[i]));
            __builtin_prefetch(table_bucket(table, key, 0));
            indices[list->count] = (uint8_t)i;
            list->branches[list->count++] = (Branch){.key = key, .action = actions[i]};
        }
    }
    return true;
}

/* A proof grows exponentially with the stacks left, and shrinks so with the winner's score. */
HOT_INLINE int guess_pn(int stacks, int score, bool winner_moves) {
    int sixteenths =
        48 + 7 * stacks - (score * (score > 0 ? 26 : 20) >> 9) - (winner_moves ? 12 : 0);
    return exp2_sixteenths(int_clamp(sixteenths, 0, 16 * 22));
}

HOT_INLINE Proof guess_proof(const Position *position, int score) {
    int stacks = set_size(position_occupied(position));
    bool moves_again = position->phase == PHASE_FIRST;
    return (Proof){guess_pn(stacks, score, moves_again), guess_pn(stacks, -score, !moves_again)};
}

/* `indices` are the branches' places among all the actions, as they are generated. */
HOT_INLINE void guess_branches(Branches *list, const uint8_t *indices, Evaluator *evaluator,
                               int value) {
    if (list->count == 1) {
        list->branches[0].proof = guess_proof(evaluator->position, value);
        return;
    }
    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    evaluator_actions(evaluator, actions, logits);
    int best = -LOGIT_MOST;
    for (int i = 0; i < list->count; i++)
        best = int_max(best, logits[indices[i]]);
    for (int i = 0; i < list->count; i++) {
        int loss = (best - logits[indices[i]]) * SCORE_PER_POLICY_LOGIT >> LOGIT_BITS;
        list->branches[i].proof = guess_proof(evaluator->position, value - loss);
    }
}

#endif
