/* An engine's time control: tc= and st=. */
#ifndef TZAAR_MATCH_SETTINGS_TIME_CONTROL_H
#define TZAAR_MATCH_SETTINGS_TIME_CONTROL_H

#include "base/clock.h"
#include "base/error.h"

typedef struct {
    enum { CLOCK_NONE, CLOCK_FISCHER, CLOCK_PER_TURN } kind;
    Micros time; /* for the game, or for each turn */
    Micros increment;
} TimeControl;

typedef struct {
    char text[32];
} SecondsText;

/* Reads the value of tc=. */
bool time_control_parse(const char *text, TimeControl *clock, Error *error);

/* Exact, and with no needless zero: "10", "0.05". The time must not be negative. */
SecondsText seconds_text(Micros time);

#endif
