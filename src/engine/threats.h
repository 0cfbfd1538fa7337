/* What one side could do to the other, if it were to move. */
#ifndef TZAAR_ENGINE_THREATS_H
#define TZAAR_ENGINE_THREATS_H

#include "rules/action.h"

typedef struct {
    int capture_count;
    Action captures[MAX_ACTIONS]; /* in the order of their text */
    Turn win;                     /* a turn that wins at once, or zero */
} Threats;

/* There are none while pieces are placed, nor once the game is over. */
Threats threats_by(const Position *position, Colour attacker);

#endif
