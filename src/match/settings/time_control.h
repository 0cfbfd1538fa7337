/* An engine's time control: tc= and st=. */
#ifndef TZAAR_MATCH_SETTINGS_TIME_CONTROL_H
#define TZAAR_MATCH_SETTINGS_TIME_CONTROL_H

#include "base/number.h"

typedef struct {
    enum { CLOCK_NONE, CLOCK_RUNNING, CLOCK_PER_TURN } kind;
    Micros time; /* for so many turns */
    int turns;   /* or 0 for the whole game */
    Micros increment;
} TimeControl;

/* One side's clock in a game. */
typedef struct {
    Micros time;
    int turns; /* until more time is added, or 0 */
} TimeLeft;

/* Reads the value of tc=. */
bool time_control_parse(const char *text, TimeControl *clock, Error *error);

TimeLeft time_control_start(const TimeControl *clock);
void time_control_charge(const TimeControl *clock, TimeLeft *left, Micros elapsed);

#endif
