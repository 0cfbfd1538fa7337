/* Depth-first proof-number search (df-pn). One winning action proves a win, but a loss takes all of
 * them, so a position's proof number (pn) is the least of its actions', and its disproof number
 * (dn) their sum. The search always follows the easiest action, until another becomes clearly
 * easier. */
#include "search/solver/dfpn_kernel.h"

#include "search/solver/branches.h"
#include "search/win_kernel.h"

enum {
    PATIENCE = 2,          /* a branch is left when it looks this many times as hard as another */
    WORTH_ANNOUNCING = 64, /* to other threads; a smaller proof is over too soon */
};

HOT_INLINE bool reaches(Proof proof, Proof limit) {
    return proof.pn >= limit.pn || proof.dn >= limit.dn;
}

/* Lists the branches, and returns true. But at a first visit, the value alone often shows a turn's
 * start to be over the limit. Then it fills in `guess`, and saves the policy's time, unless the
 * mover leads: a proof nearly always comes back for those. */
HOT_LEAF bool branch_out(Branches *list, const SearchJob *job, const Position *position,
                         Proof limit, Proof *guess) {
    Evaluator evaluator;
    evaluator_init(&evaluator, position, job->request.evaluation);
    bool starts_turn = position->phase == PHASE_FIRST;
    if (starts_turn && guess && !has_safe_turn(position, &evaluator.sight)) {
        list->count = 0;
        return true;
    }
    int value = starts_turn ? evaluator_value(&evaluator) : 0;
    if (starts_turn && guess) {
        *guess = guess_proof(position, value);
        if (value <= 0 && reaches(*guess, limit))
            return false;
    }
    uint8_t indices[MAX_ACTIONS];
    if (!list_branches(list, indices, &evaluator, job->table) || list->count == 0)
        return true;
    guess_branches(list, indices, &evaluator, starts_turn ? value : evaluator_value(&evaluator));
    for (Branch *branch = list->branches; branch < list->branches + list->count; branch++)
        if (proof_recall(job->table, branch->key, &branch->proof))
            branch->proof = across_action(position, branch->proof);
    return true;
}

HOT_INLINE bool recall_kept(const Worker *worker, uint64_t key, Branches *list) {
    const KeptPosition *kept = &worker->kept[key % KEPT_POSITIONS];
    if (kept->key != key || kept->search != worker->proof_searches)
        return false;
    list->count = kept->count;
    memcpy(list->branches, kept->branches, (size_t)kept->count * sizeof(Branch));
    return true;
}

HOT_INLINE void keep(Worker *worker, uint64_t key, const Branches *list) {
    KeptPosition *kept = &worker->kept[key % KEPT_POSITIONS];
    kept->key = key;
    kept->search = worker->proof_searches;
    kept->count = list->count;
    memcpy(kept->branches, list->branches, (size_t)list->count * sizeof(Branch));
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

HOT_INLINE atomic_uchar *in_flight(Worker *worker, const Branch *branch) {
    return &worker->job->in_flight[branch->key % IN_FLIGHT_SLOTS];
}

/* A loss needs every branch, so there the threads spread out. A win needs one: they go together. */
HOT_INLINE Branch *choose(Worker *worker, Branches *list, const Survey *found, Proof limit) {
    if (found->proof.dn > found->proof.pn ||
        !atomic_load_explicit(in_flight(worker, found->easiest), memory_order_relaxed))
        return found->easiest;
    Branch *chosen = found->easiest;
    int least = limit.pn;
    for (Branch *branch = list->branches; branch < list->branches + list->count; branch++) {
        if (branch->proof.pn < least &&
            !atomic_load_explicit(in_flight(worker, branch), memory_order_relaxed)) {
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
        atomic_fetch_add_explicit(in_flight(worker, branch), 1, memory_order_relaxed);
    Proof proof = prove(worker, &child, across_action(position, share), NULL);
    if (announced)
        atomic_fetch_sub_explicit(in_flight(worker, branch), 1, memory_order_relaxed);
    branch->proof = across_action(position, proof);
}

/* Searches until there is a proof, or a number reaches its limit. */
static Proof prove(Worker *worker, const Position *position, Proof limit, Action *easiest) {
    Table *table = worker->job->table;
    uint64_t key = proof_key(position_key(position));
    Proof known = {1, 1};
    bool seen = proof_recall(table, key, &known);
    if ((proof_is_complete(known) && !easiest) || !worker_visit(worker))
        return known;
    uint64_t earlier = worker->proof_nodes++;

    Branches list;
    if (!recall_kept(worker, key, &list) &&
        !branch_out(&list, worker->job, position, limit, seen ? NULL : &known)) {
        proof_store(table, key, known, 1);
        return known;
    }
    Survey found = survey(&list);
    while (!reaches(found.proof, limit) && !proof_is_complete(found.proof) && !worker->stopped) {
        follow(worker, position, choose(worker, &list, &found, limit), &found, limit);
        found = survey(&list);
    }
    if (!proof_is_complete(found.proof) && list.count <= KEPT_BRANCHES)
        keep(worker, key, &list);
    if (easiest && found.proof.pn == 0)
        *easiest = found.easiest->action;
    proof_store(table, key, found.proof, worker->proof_nodes - earlier);
    return found.proof;
}

Solution THIS_PATH(solve)(Worker *worker) {
    const Proof no_limit = {PN_INFINITE, PN_INFINITE};
    Position position = worker->job->root;
    worker->proof_searches++;
    Turn turn = THIS_PATH(find_winning_turn)(&position);
    if (turn.first != NO_ACTION)
        return (Solution){.verdict = VERDICT_WIN, .turn = turn};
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
