/* Proof numbers, and how the table holds them. */
#ifndef TZAAR_SEARCH_SOLVER_PROOF_H
#define TZAAR_SEARCH_SOLVER_PROOF_H

#include "base/integer.h"
#include "rules/action.h"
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

/* The solver's entry in the table. Its numbers are kept as logarithms. */
typedef struct {
    unsigned log_pn : 9;
    unsigned log_dn : 9;
    unsigned log_nodes : 7;
    unsigned won : 1;
    unsigned lost : 1;
} ProofEntry;

static inline bool proof_recall(const Table *table, uint64_t key, Proof *proof) {
    ProofEntry entry;
    if (!table_probe_small(table, key, &entry, sizeof entry))
        return false;
    *proof = entry.won    ? PROOF_WON
             : entry.lost ? PROOF_LOST
                          : (Proof){exp2_sixteenths(entry.log_pn), exp2_sixteenths(entry.log_dn)};
    return true;
}

/* A guess replaces neither a proof, nor a guess that took far more nodes. */
static inline void proof_store(Table *table, uint64_t key, Proof proof, uint64_t nodes) {
    enum { PRIORITY_OF_PROOF = 16 };
    ProofEntry entry = {.log_nodes = (unsigned)(63 - __builtin_clzll(nodes | 1)) & 0x7fU,
                        .won = proof.pn == 0,
                        .lost = proof.dn == 0};
    int priority = 2 * entry.log_nodes;
    if (proof_is_complete(proof)) {
        priority += PRIORITY_OF_PROOF;
    } else {
        ProofEntry old;
        if (table_probe_small(table, key, &old, sizeof old) &&
            (old.won || old.lost || old.log_nodes > entry.log_nodes + 1))
            return;
        entry.log_pn = (unsigned)log2_sixteenths(proof.pn) & 0x1ffU;
        entry.log_dn = (unsigned)log2_sixteenths(proof.dn) & 0x1ffU;
    }
    table_store_small(table, key, &entry, sizeof entry, priority);
}

#endif
