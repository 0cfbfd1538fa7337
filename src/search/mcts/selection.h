/* Which edge to follow next (PUCT), and which action to play in the end. */
#ifndef TZAAR_SEARCH_MCTS_SELECTION_H
#define TZAAR_SEARCH_MCTS_SELECTION_H

#include "search/mcts/vertex.h"
#include "search/tuning.h"

/* What the choice among a position's edges goes by. Its later pages inherit the first's. */
typedef struct {
    int urge;   /* to explore, as a logarithm: it grows with the root of the visits */
    int chance; /* the position's, which an edge with no visits is taken to have */
} Outlook;

HOT_INLINE Outlook outlook_of(const Vertex *vertex, int chance, const Position *position,
                              const Tuning *tuning) {
    enum { USUAL_STACKS = 26 };
    /* Near certainty, chances differ less, so exploring must count for less too. */
    int doubt = log2_fine(chance + CHANCE_LEAST) + log2_fine(CHANCE_WON + CHANCE_LEAST - chance) -
                2 * (CHANCE_BITS - 1) * OCTAVE;
    int effort = log2_fine(vertex_units(vertex)) + vertex->scale * OCTAVE;
    int urge = position->phase == PHASE_SECOND ? tuning->second_urge : tuning->first_urge;
    urge += tuning->urge_by_stacks * (set_size(position_occupied(position)) - USUAL_STACKS);
    urge += (doubt * tuning->urge_by_doubt + effort * tuning->urge_by_effort) >> 8;
    return (Outlook){CHANCE_BITS * OCTAVE + urge, chance};
}

/* The logarithm of urge x prior, for visits in the vertex's units. */
HOT_INLINE Quad edge_pulls(const Vertex *vertex, Outlook outlook, int odd) {
    typedef uint8_t Priors __attribute__((vector_size(EDGES), may_alias));
    Octet priors = __builtin_convertvector(*(const Priors *)vertex->priors, Octet);
    return outlook.urge - vertex->scale * OCTAVE - quad_of(priors, odd) * PRIOR_STEP;
}

/* All lanes but OWN. */
HOT_INLINE Quad true_edges(int odd) {
    return (Quad){-1, -1, -1, odd - 1};
}

/* The edge with the most chance + urge x prior / (visits + a head start), of those not lost. */
HOT_INLINE int select_edge(const Vertex *vertex, Outlook outlook, const Tuning *tuning) {
    /* Head starts are in sixteenths. The rest waits as long as its likeliest action would. */
    int start = int_max(tuning->head_start, 1);
    int wait = (vertex->priors[REST - 1] - vertex->priors[REST]) * PRIOR_STEP + tuning->rest_delay;
    int rest_start = int_max(exp2_fine(int_clamp(4 * OCTAVE + wait, 0, 14 * OCTAVE)), start);
    Quad best = {0};
    FOR_UNROLLED (odd, 2) {
        Quad chances = quad_of(vertex->chances, odd);
        Quad visits = quad_of(vertex->visits, odd);
        Quad sixteenths = 16 * visits + (Quad){start, start, start, odd ? start : rest_start};
        Quad merit = quad_select(visits == 0, quad_all(outlook.chance), chances);
        merit += quad_exp2(edge_pulls(vertex, outlook, odd) + 4 * OCTAVE - quad_log2(sixteenths));
        Quad keys = (merit + 1) * EDGES + OWN - odd - (Quad){0, 2, 4, 6};
        best = quad_max(best, keys & (chances >= CHANCE_LEAST) & true_edges(odd));
    }
    return OWN - quad_highest(best) % EDGES;
}

typedef struct {
    Action action;
    Tally tally;
    int merit;
} Candidate;

#define NO_CANDIDATE ((Candidate){.action = NO_ACTION, .merit = INT32_MIN})

/* Keeps the action to play: a proved win, or else the highest chance that its visits make fairly
 * sure of. Of losses, the one that was hardest to prove is the likeliest to trouble the opponent.
 */
static inline void consider_edges(Candidate *best, const Vertex *vertex, const Tuning *tuning) {
    for (int edge = 0; edge < PAGE_ACTIONS && vertex->actions[edge] != NO_ACTION; edge++) {
        Tally tally = edge_tally(vertex, edge);
        int effort = log2_fine(int_max(vertex->visits[edge], 1)) + vertex->scale * OCTAVE;
        int merit = tally.chance - tuning->caution * exp2_fine(8 * OCTAVE - effort / 2);
        if (chance_is_proved(tally.chance))
            merit = chance_is_win(tally.chance) ? tally.chance : INT32_MIN / 2 + effort;
        else if (tally.visits == 0)
            merit = INT32_MIN / 4;
        if (merit > best->merit)
            *best = (Candidate){vertex->actions[edge], tally, merit};
    }
}

#endif
