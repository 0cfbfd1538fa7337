/* GTP on standard input and output. */
#ifndef TZAAR_FRONT_CONSOLE_CONSOLE_H
#define TZAAR_FRONT_CONSOLE_CONSOLE_H

#include "gtp/command.h"

/* Serves one session to its end. The dialect may be null. False if it could not start, read or
 * write, or if `strict` and a command failed. */
bool console_serve(const SessionSettings *settings, const Dialect *dialect, bool strict,
                   Error *error);

#endif
