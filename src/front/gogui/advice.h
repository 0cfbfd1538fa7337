/* The commands behind GoGui's Analyze menu. */
#ifndef TZAAR_FRONT_GOGUI_ADVICE_H
#define TZAAR_FRONT_GOGUI_ADVICE_H

#include "gtp/command.h"

Handler gogui_list_advice, gogui_hint, gogui_evaluate, gogui_solve;

#endif
