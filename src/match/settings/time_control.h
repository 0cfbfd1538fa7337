/* An engine's time control: tc= and st=. */
#ifndef TZAAR_MATCH_SETTINGS_TIME_CONTROL_H
#define TZAAR_MATCH_SETTINGS_TIME_CONTROL_H

#include "base/number.h"

typedef struct {
    enum { CLOCK_NONE, CLOCK_FISCHER, CLOCK_PER_TURN } kind;
    Micros time; /* for the game, or for each turn */
    Micros increment;
} TimeControl;

/* Reads the value of tc=. */
bool time_control_parse(const char *text, TimeControl *clock, Error *error);

#endif
