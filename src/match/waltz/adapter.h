/* The protocol, for an engine whose turns come from Waltz. */
#ifndef TZAAR_MATCH_WALTZ_ADAPTER_H
#define TZAAR_MATCH_WALTZ_ADAPTER_H

#include "match/waltz/run.h"

/* Serves standard input until `quit` or its end. `waltz.seconds` is 0 to follow the clock. */
bool adapter_serve(Waltz waltz);

#endif
