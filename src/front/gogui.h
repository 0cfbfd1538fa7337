/* GTP as GoGui speaks it for games other than Go: each move is one mouse click. */
#ifndef TZAAR_FRONT_GOGUI_H
#define TZAAR_FRONT_GOGUI_H

#include "engine/session.h"

/* As console_serve. */
bool gogui_serve(const SessionSettings *settings, bool strict, Error *error);

#endif
