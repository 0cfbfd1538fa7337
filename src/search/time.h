/* How much of the clock one turn may take. */
#ifndef TZAAR_SEARCH_TIME_H
#define TZAAR_SEARCH_TIME_H

#include "base/clock.h"
#include "rules/position.h"

/* The mover's clock, as the turn begins. */
typedef struct {
    Micros left;      /* of the main time, or of the overtime period if `stones` is above 0 */
    int stones;       /* turns still to play in this period; 0 in main time */
    Micros increment; /* added after each turn */
    Micros period;    /* the overtime that follows the main time, or 0 */
    int period_stones;
} ClockState;

/* Both are 0 for no limit. */
typedef struct {
    Micros aim;  /* what a usual turn takes; a placement, or a weak level, may take longer */
    Micros most; /* never exceeded */
} Budget;

/* Never 0, however little is left. `overhead` is kept back for this turn and each later one. */
Budget budget_for_turn(const ClockState *clock, Micros overhead, const Position *position);

/* A fixed time, all of which the search uses unless it finds a proof. */
static inline Budget budget_fixed(Micros time) {
    return (Budget){.aim = time, .most = time};
}

#endif
