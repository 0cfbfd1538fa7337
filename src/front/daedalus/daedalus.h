/* A player in the Daedalus Game Manager. */
#ifndef TZAAR_FRONT_DAEDALUS_DAEDALUS_H
#define TZAAR_FRONT_DAEDALUS_DAEDALUS_H

#include "engine/session.h"

enum { MAX_DAEDALUS_LINE = 64 << 10 };

/* Joins the manager at HOST:PORT and plays one game. It reports on standard error, and at the end
 * prints the game's record. True if the manager ended the game, whoever won. */
bool daedalus_play(const SessionSettings *settings, const char *address, Error *error);

#endif
