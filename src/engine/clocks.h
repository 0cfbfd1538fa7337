/* Both players' clocks, as the engine keeps them between the controller's corrections. */
#ifndef TZAAR_ENGINE_CLOCKS_H
#define TZAAR_ENGINE_CLOCKS_H

#include "search/time.h"

typedef enum { TIMING_UNSET, TIMING_UNLIMITED, TIMING_LIMITED } Timing;

/* Start with `Clocks clocks = {0};`. */
typedef struct {
    Timing timing;
    ClockState initial;
    ClockState sides[COLOURS];
    bool running[COLOURS];
} Clocks;

/* GTP's time_settings: a period without stones is no limit. It also ends any increment. */
void clocks_set(Clocks *clocks, Micros main_time, Micros period, int period_stones);
void clocks_set_increment(Clocks *clocks, Micros increment);
void clocks_restart(Clocks *clocks);

/* GTP's time_left. It starts a clock that was never set, but not one that was set to no limit. */
void clocks_correct(Clocks *clocks, Colour colour, Micros left, int stones);

/* Accounts for one turn that took `spent`. */
void clocks_charge(Clocks *clocks, Colour colour, Micros spent);

#endif
