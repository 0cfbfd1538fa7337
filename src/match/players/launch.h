/* Starts an engine's program, on pipes. */
#ifndef TZAAR_MATCH_PLAYERS_LAUNCH_H
#define TZAAR_MATCH_PLAYERS_LAUNCH_H

#include "base/buffer.h"
#include "io/process.h"
#include "match/settings/engine_settings.h"

/* Fills in `argv`, and settles which file is the program, so that no other can take its place in
 * mid-match. One that is nowhere is left for `launch` to fail on. */
bool find_program(EngineSettings *engine, Error *error);

/* Appends the program's full path, or the server's address. */
void describe_program(const EngineSettings *engine, Buffer *out);

/* `pipes` gets our end of each standard stream, which does not block, or -1. Close them also after
 * a failure. */
bool launch(const EngineSettings *engine, Process *process, int pipes[STANDARD_STREAMS],
            Error *error);

#endif
