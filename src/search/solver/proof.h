/* Proof numbers, and how the table holds them. */
#ifndef TZAAR_SEARCH_SOLVER_PROOF_H
#define TZAAR_SEARCH_SOLVER_PROOF_H

#include "base/integer.h"
#include "search/table.h"

enum { PN_MOST = 1 << 26, PN_INFINITE = 1 << 29 };

/* Proof and disproof numbers: guesses at the work left to prove that the mover wins, and that it
 * loses. Only a proof makes one of them 0, and then the other is PN_INFINITE. */
typedef struct {
    int pn;
    int dn;
} Proof;

#define PROOF_WON ((Proof){0, PN_INFINITE})
#define PROOF_LOST ((Proof){PN_INFINITE, 0})

typedef struct {
    uint64_t key;
    Proof proof; /* for the mover who chooses the action */
    Action action;
} Branch;

/* The solver leaves a position and comes back to it often, so each thread keeps its latest. */
enum { KEPT_POSITIONS = 1024, KEPT_BRANCHES = 20 };

typedef struct {
    uint64_t key;
    uint64_t search; /* the one that it belongs to */
    int count;
    Branch branches[KEPT_BRANCHES];
} KeptPosition;

static inline Proof proof_reversed(Proof proof) {
    return (Proof){proof.dn, proof.pn};
}

static inline bool proof_is_complete(Proof proof) {
    return proof.pn == 0 || proof.dn == 0;
}

/* The solver and the search share the table's memory, but no key, so neither reads the other. */
static inline uint64_t proof_key(uint64_t zobrist_key) {
    return ~zobrist_key;
}

static inline bool proof_recall(const Table *table, uint64_t key, Proof *proof) {
    Entry entry;
    if (!table_probe(table, key, &entry))
        return false;
    if (entry_proves(entry))
        *proof = score_is_win(entry.score) ? PROOF_WON : PROOF_LOST;
    else
        *proof = (Proof){exp2_sixteenths(entry.score), exp2_sixteenths(entry.static_eval)};
    return true;
}

/* The more nodes it took, the longer the table keeps it. */
static inline void proof_store(Table *table, uint64_t key, Proof proof, uint64_t nodes) {
    Entry entry = {.depth = 2U * (unsigned)(63 - __builtin_clzll(nodes | 1)) & 0x7fU};
    if (proof_is_complete(proof)) {
        entry.score = proof.pn == 0 ? SCORE_PROVED : -SCORE_PROVED;
        entry.bound = BOUND_EXACT;
    } else {
        entry.score = (int16_t)log2_sixteenths(proof.pn);
        entry.static_eval = (int16_t)log2_sixteenths(proof.dn);
    }
    table_store(table, key, entry);
}

#endif
