/* The protocol's commands, for an engine whose turns come from Waltz. */
#ifndef TZAAR_MATCH_WALTZ_ADAPTER_H
#define TZAAR_MATCH_WALTZ_ADAPTER_H

#include "engine/clocks.h"
#include "gtp/lines.h"
#include "match/waltz/run.h"

typedef struct {
    Position position;
    Waltz waltz; /* its seconds are 0 to follow the clock */
    Clocks clocks;
    bool done;
} Adapter;

void adapter_init(Adapter *adapter, Waltz waltz);

/* Writes `reply` and returns true, or changes nothing and fails. */
bool adapter_serve(Adapter *adapter, const CommandLine *line, Buffer *reply, Error *error);

#endif
