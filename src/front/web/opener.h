/* Opens an address in the user's browser. */
#ifndef TZAAR_FRONT_WEB_OPENER_H
#define TZAAR_FRONT_WEB_OPENER_H

#include <event2/event.h>

/* By $BROWSER, or else the desktop's own way. It does not wait, and the browser outlives this
 * process. A failure is told on standard error, for as long as the event is kept; it may be null.
 */
struct event *open_in_browser(struct event_base *loop, const char *address);

#endif
