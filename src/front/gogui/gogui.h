/* GTP as GoGui speaks it for games other than Go: each move is one mouse click. */
#ifndef TZAAR_FRONT_GOGUI_GOGUI_H
#define TZAAR_FRONT_GOGUI_GOGUI_H

#include "front/gogui/play.h"

/* Serve a conversation with its settings and its dialect. It must not move. */
typedef struct {
    SessionSettings settings;
    Dialect dialect;
    Mouse mouse;
} Gogui;

/* The given settings must outlive it. */
void gogui_init(Gogui *gogui, const SessionSettings *settings);
void gogui_destroy(Gogui *gogui);

#endif
