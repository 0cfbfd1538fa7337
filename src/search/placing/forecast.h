/* The worth of a board that is not yet full: the mean of its patterns (patterns.h), if the pieces
 * in hand were dealt at random. It is worked out, not sampled, as if each point drew on its own. */
#ifndef TZAAR_SEARCH_PLACING_FORECAST_H
#define TZAAR_SEARCH_PLACING_FORECAST_H

#include "search/placing/patterns.h"

enum { FORECAST_PER_WEIGHT = 16, FORECAST_PER_SCORE = FORECAST_PER_WEIGHT * WEIGHT_PER_SCORE };
enum { UNDECIDED = WALL + 1, OCCUPANTS };

/* Tables that last from one forecast to the next. */
typedef struct {
    uint8_t neighbours[POINTS][DIRECTIONS];
    int pairs[ANGLES][OCCUPANTS][OCCUPANTS][OCCUPANTS]; /* by piece and two neighbours, for White */
} Forecaster;

typedef struct {
    int gain; /* for the mover, in the forecast */
    Action action;
} Placement;

typedef struct {
    int count;
    Placement placements[MAX_ACTIONS]; /* every placement, in no order */
} Forecast;

void forecaster_init(Forecaster *forecaster);

/* For both, the position must be in PHASE_PLACE. The worth is the mover's. */
int forecast_worth(Forecaster *forecaster, const Position *position);
void forecast_make(Forecast *forecast, Forecaster *forecaster, const Position *position);

#endif
