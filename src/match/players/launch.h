/* Starts an engine's program, on pipes. */
#ifndef TZAAR_MATCH_PLAYERS_LAUNCH_H
#define TZAAR_MATCH_PLAYERS_LAUNCH_H

#include "io/process.h"
#include "match/settings/engine_settings.h"

/* `pipes` gets our end of each standard stream, which does not block, or -1. Close them also after
 * a failure. */
bool launch(const EngineSettings *engine, Process *process, int pipes[STANDARD_STREAMS],
            Error *error);

#endif
