/* GTP as GoGui speaks it for games other than Go: each move is one mouse click. */
#ifndef TZAAR_FRONT_GOGUI_GOGUI_H
#define TZAAR_FRONT_GOGUI_GOGUI_H

#include "front/gogui/play.h"

/* The mouse must outlive it. */
Dialect gogui_dialect(Mouse *mouse);

/* As console_serve. */
bool gogui_serve(const SessionSettings *settings, bool strict, Error *error);

#endif
