/* What console.c needs of a platform: standard input that can be read while a search runs. */
#ifndef TZAAR_PORTS_STREAMS_H
#define TZAAR_PORTS_STREAMS_H

#include "base/clock.h"

#include <stdbool.h>
#include <stddef.h>

/* How long the engine works without listening, and so how late it may hear `stop`. */
extern const Micros listening_interval;

/* Lets input arrive. With `needs_input`, it returns only once there is some, or its end. */
void streams_pause(bool needs_input);

/* Never waits. Returns the count of bytes, which may be 0; or -1 at the end of input. */
int streams_read(char *bytes, size_t room);

/* Ends the program if nobody reads any more. */
void streams_write(const char *bytes, size_t count);

/* Takes a line for standard error. */
void streams_warn(const char *text);

#endif
