/* Files of positions to start games from, one a line. */
#ifndef TZAAR_RECORD_OPENINGS_H
#define TZAAR_RECORD_OPENINGS_H

#include "rules/position.h"

#include <stddef.h>

typedef struct {
    Layout *layouts; /* each possible, so fit for position_restore, and not yet over */
    size_t count;
} Openings;

/* Refuses a file that is binary or has no position, and names the line of a bad one. Files in the
 * other formats serve too: each game gives its last position. */
bool openings_load(const char *path, Openings *openings, Error *error);
void openings_destroy(Openings *openings);

#endif
