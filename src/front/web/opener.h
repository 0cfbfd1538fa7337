/* Opens an address that holds a secret in the user's browser. Other users can read a command line,
 * so the browser is given a private file, which redirects it. */
#ifndef TZAAR_FRONT_WEB_OPENER_H
#define TZAAR_FRONT_WEB_OPENER_H

#include "base/buffer.h"

#include <event2/event.h>

/* Start with `Opener opener = {0};`. */
typedef struct {
    Buffer path; /* of the file, while it exists */
    struct event *ending;
} Opener;

/* By $BROWSER, or else the desktop's own way. It does not wait, and the browser outlives this
 * process. A failure is told on standard error. */
void opener_start(Opener *opener, struct event_base *loop, const char *address);

/* For when the page has come. */
void opener_remove_file(Opener *opener);
void opener_destroy(Opener *opener);

#endif
