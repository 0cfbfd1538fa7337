/* Depth-first proof-number search (df-pn). One winning action proves a win, but a loss takes all of
 * them, so a position's proof number (pn) is the least of its actions', and its disproof number
 * (dn) their sum. The search always follows the easiest action, until another becomes clearly
 * easier.
 *
 * The network only guesses the numbers of actions not yet tried. A bad guess costs time, and can
 * never make a proof. */
#include "search/solver/dfpn_kernel.h"

#include "eval/evaluator.h"
#include "search/solver/proof.h"
#include "search/threats.h"

enum {
    PATIENCE = 2,          /* a branch is left when it looks this many times as hard as another */
    WORTH_ANNOUNCING = 64, /* to other threads; a smaller proof is over too soon */
    SCORE_PER_POLICY_LOGIT = 160, /* what an action is thought to give away, by its gap in logit */
};

typedef struct {
    uint64_t key;
    Proof proof; /* for the mover who chooses the action */
    Action action;
    uint8_t index; /* among all the actions, as they are generated */
} Branch;

typedef struct {
    int count;
    Branch branches[MAX_ACTIONS];
} Branches;

/* Whether the game is over, or the mover can wipe out a type in this turn. */
HOT_INLINE bool is_decided(const Position *position, Proof *proof) {
    *proof = PROOF_WON;
    if (position_lacks_type(position, opponent(position->mover)))
        return true;
    if (position_lacks_type(position, position->mover)) {
        *proof = PROOF_LOST;
        return true;
    }
    Sight sight;
    sight_init(&sight, position);
    PointSet prey = sight_prey(&sight);
    if (!prey && position->phase != PHASE_SECOND) {
        *proof = PROOF_LOST;
        return true;
    }
    return captures_to_win(position, &sight, prey) > 0;
}

/* Turns the child's view into the parent's, and back. */
HOT_INLINE Proof across_action(const Position *parent, Proof proof) {
    return parent->phase == PHASE_FIRST ? proof : proof_reversed(proof);
}

/* A proof grows exponentially with the stacks left, and shrinks so with the winner's score. */
HOT_INLINE int guess_pn(int stacks, int score, bool winner_moves) {
    int sixteenths = 96 + 4 * stacks - score / (score > 0 ? 20 : 25) + (winner_moves ? -12 : 0);
    return exp2_sixteenths(int_clamp(sixteenths, 0, 16 * 22));
}

/* Lists the actions that do not lose at once. Returns false, with a list of one, for a win. */
HOT_INLINE bool list_branches(Branches *list, const Position *position, const Sight *sight) {
    Action actions[MAX_ACTIONS];
    int count = moves_generate(position, sight, actions);
    list->count = 0;
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, position, actions[i]);
        Branch branch = {proof_key(&child), {0}, actions[i], (uint8_t)i};
        if (!is_decided(&child, &branch.proof)) {
            list->branches[list->count++] = branch;
        } else if (across_action(position, branch.proof).pn == 0) {
            branch.proof = PROOF_WON;
            list->branches[0] = branch;
            list->count = 1;
            return false;
        }
    }
    return true;
}

HOT_INLINE void guess_branches(Branches *list, Evaluator *evaluator) {
    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    evaluator_actions(evaluator, actions, logits);
    int best = -LOGIT_MOST;
    for (int i = 0; i < list->count; i++)
        best = int_max(best, logits[list->branches[i].index]);
    int value = evaluator_value(evaluator);
    int stacks = set_size(position_occupied(evaluator->position));
    bool moves_again = evaluator->position->phase == PHASE_FIRST;
    for (Branch *branch = list->branches; branch < list->branches + list->count; branch++) {
        int score = value - ((best - logits[branch->index]) * SCORE_PER_POLICY_LOGIT >> LOGIT_BITS);
        branch->proof =
            (Proof){guess_pn(stacks, score, moves_again), guess_pn(stacks, -score, !moves_again)};
    }
}

/* Only a position that was searched before is likely to have its children in the table. */
HOT_LEAF void branch_out(Branches *list, const SearchJob *job, const Position *position,
                         bool seen) {
    Evaluator evaluator;
    evaluator_init(&evaluator, position, job->request.evaluation);
    if (!list_branches(list, position, &evaluator.sight) || list->count == 0)
        return;
    for (int i = 0; seen && i < list->count; i++)
        __builtin_prefetch(table_bucket(job->table, list->branches[i].key));
    guess_branches(list, &evaluator);
    for (Branch *branch = list->branches; seen && branch < list->branches + list->count; branch++)
        if (proof_recall(job->table, branch->key, &branch->proof))
            branch->proof = across_action(position, branch->proof);
}

/* The branches' joint proof, the easiest of them to win, and the pn of the next easiest. */
typedef struct {
    Proof proof;
    Branch *easiest;
    int runner_up;
} Survey;

HOT_INLINE Survey survey(Branches *list) {
    Survey found = {PROOF_LOST, list->branches, PN_INFINITE};
    int64_t dn = 0;
    for (Branch *branch = list->branches; branch < list->branches + list->count; branch++) {
        int pn = branch->proof.pn;
        dn += branch->proof.dn;
        found.runner_up = int_min(found.runner_up, int_max(found.proof.pn, pn));
        if (pn < found.proof.pn) {
            found.proof.pn = pn;
            found.easiest = branch;
        }
    }
    found.proof.dn = found.proof.pn == 0 ? PN_INFINITE : dn < PN_MOST ? (int)dn : PN_MOST;
    return found;
}

static Proof prove(Worker *worker, const Position *position, Proof limit, Action *easiest);

HOT_INLINE atomic_uchar *visitors(Worker *worker, const Branch *branch) {
    return &worker->job->visitors[branch->key % VISITOR_SLOTS];
}

/* A loss needs every branch, so there the threads spread out. A win needs one: they go together. */
HOT_INLINE Branch *choose(Worker *worker, Branches *list, const Survey *found, Proof limit) {
    if (found->proof.dn > found->proof.pn ||
        !atomic_load_explicit(visitors(worker, found->easiest), memory_order_relaxed))
        return found->easiest;
    Branch *chosen = found->easiest;
    int least = limit.pn;
    for (Branch *branch = list->branches; branch < list->branches + list->count; branch++) {
        if (branch->proof.pn < least &&
            !atomic_load_explicit(visitors(worker, branch), memory_order_relaxed)) {
            least = branch->proof.pn;
            chosen = branch;
        }
    }
    return chosen;
}

/* Works on a branch until another is far easier, or the parent reaches its limit. */
HOT_INLINE void follow(Worker *worker, const Position *position, Branch *branch,
                       const Survey *found, Proof limit) {
    int rival = int_min(int_max(found->runner_up, branch->proof.pn), PN_MOST);
    Proof share = {int_min(limit.pn, PATIENCE * rival), limit.dn};
    if (limit.dn <= PN_MOST)
        share.dn -= found->proof.dn - branch->proof.dn;
    Position child;
    moves_make(&child, position, branch->action);

    bool announced = worker->job->threads > 1 && branch->proof.dn > WORTH_ANNOUNCING;
    if (announced)
        atomic_fetch_add_explicit(visitors(worker, branch), 1, memory_order_relaxed);
    Proof proof = prove(worker, &child, across_action(position, share), NULL);
    if (announced)
        atomic_fetch_sub_explicit(visitors(worker, branch), 1, memory_order_relaxed);
    branch->proof = across_action(position, proof);
}

/* Searches until there is a proof, or a number reaches its limit. */
static Proof prove(Worker *worker, const Position *position, Proof limit, Action *easiest) {
    Table *table = worker->job->table;
    uint64_t key = proof_key(position);
    Proof known = {1, 1};
    bool seen = proof_recall(table, key, &known);
    if ((proof_is_complete(known) && !easiest) || !worker_visit(worker))
        return known;
    uint64_t earlier = worker->proof_nodes++;

    Branches list;
    branch_out(&list, worker->job, position, seen);
    Survey found = survey(&list);
    while (found.proof.pn < limit.pn && found.proof.dn < limit.dn &&
           !proof_is_complete(found.proof) && !worker->stopped) {
        follow(worker, position, choose(worker, &list, &found, limit), &found, limit);
        found = survey(&list);
    }
    if (easiest && found.proof.pn == 0)
        *easiest = found.easiest->action;
    proof_store(table, key, found.proof, worker->proof_nodes - earlier);
    return found.proof;
}

Solution THIS_PATH(solve)(Worker *worker) {
    const Proof no_limit = {PN_INFINITE, PN_INFINITE};
    Position position = worker->job->root;
    Turn turn = {NO_ACTION, NO_ACTION};
    Proof proof = prove(worker, &position, no_limit, &turn.first);
    if (turn.first == NO_ACTION)
        return (Solution){.verdict = proof.dn == 0 ? VERDICT_LOSS : VERDICT_UNKNOWN};
    action_play(&position, turn.first);
    if (position.mover == worker->job->root.mover) {
        prove(worker, &position, no_limit, &turn.second);
        if (turn.second == NO_ACTION)
            return (Solution){.verdict = VERDICT_UNKNOWN};
    }
    return (Solution){.verdict = VERDICT_WIN, .turn = turn};
}
