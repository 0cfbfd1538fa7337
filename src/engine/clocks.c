#include "engine/clocks.h"

void clocks_set(Clocks *clocks, Micros main_time, Micros period, int period_stones) {
    clocks->timing = period && !period_stones ? TIMING_UNLIMITED : TIMING_LIMITED;
    clocks->initial = (ClockState){
        .left = main_time, .period = period, .period_stones = period ? period_stones : 0};
    clocks_restart(clocks);
}

void clocks_set_increment(Clocks *clocks, Micros increment) {
    clocks->initial.increment = increment;
    clocks->sides[WHITE].increment = increment;
    clocks->sides[BLACK].increment = increment;
}

static void begin_period(ClockState *clock) {
    clock->left = clock->period;
    clock->stones = clock->period_stones;
}

static void enter_overtime_if_due(ClockState *clock) {
    if (!clock->left && !clock->stones && clock->period_stones)
        begin_period(clock);
}

void clocks_restart(Clocks *clocks) {
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        clocks->sides[colour] = clocks->initial;
        clocks->running[colour] = clocks->timing == TIMING_LIMITED;
        enter_overtime_if_due(&clocks->sides[colour]);
    }
}

void clocks_correct(Clocks *clocks, Colour colour, Micros left, int stones) {
    if (clocks->timing == TIMING_UNLIMITED)
        return;
    clocks->running[colour] = true;
    clocks->sides[colour].left = left;
    clocks->sides[colour].stones = stones;
    enter_overtime_if_due(&clocks->sides[colour]);
}

void clocks_charge(Clocks *clocks, Colour colour, Micros spent) {
    if (!clocks->running[colour])
        return;
    ClockState *clock = &clocks->sides[colour];
    if (!clock->stones && clock->period_stones && spent > clock->left) {
        spent -= clock->left;
        begin_period(clock);
    }
    clock->left = spent < clock->left ? clock->left - spent : 0;
    if (clock->stones && --clock->stones == 0)
        begin_period(clock);
    clock->left += clock->increment;
    enter_overtime_if_due(clock);
}
