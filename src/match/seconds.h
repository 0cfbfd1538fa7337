/* Times as commands and records carry them. */
#ifndef TZAAR_MATCH_SECONDS_H
#define TZAAR_MATCH_SECONDS_H

#include "base/clock.h"

typedef struct {
    char text[32];
} SecondsText;

/* Exact, and with no needless zero: "10", "0.05". The time must not be negative. */
SecondsText seconds_text(Micros time);

#endif
