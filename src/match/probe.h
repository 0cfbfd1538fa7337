/* Takes an engine through checkpoints, one exchange at a time, with a game of its own alongside. */
#ifndef TZAAR_MATCH_PROBE_H
#define TZAAR_MATCH_PROBE_H

#include "match/checkpoints.h"
#include "match/link.h"
#include "rules/game.h"

/* Fill in `hub` and `engine`, and leave the rest zero. */
typedef struct {
    Hub *hub;
    const EngineSettings *engine;
    Link link;
    Answer answer;     /* the latest */
    Buffer commands;   /* its reply to list_commands */
    Error chatter;     /* the last line that was no reply, or empty */
    Error misspelling; /* of the last turn that was not canonical, or empty */
    Game game;
} Probe;

/* Says how the engine departs from the checkpoint. It is then started afresh for the next. */
bool probe_run(Probe *probe, const Checkpoint *checkpoint, Error *error);
void probe_destroy(Probe *probe);

#endif
