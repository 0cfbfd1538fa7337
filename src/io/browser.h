/* Any web page can make a browser send lines of its choosing to a local port, as the body of a
 * request. This tells such a connection by its first bytes, however they are split, before even its
 * first line is complete. */
#ifndef TZAAR_IO_BROWSER_H
#define TZAAR_IO_BROWSER_H

#include <stdbool.h>
#include <stddef.h>

/* Start with `BrowserCheck check = {0};`. */
typedef struct {
    char start[8];
    size_t length;
} BrowserCheck;

/* Give it all that arrives, in order. */
bool browser_detected(BrowserCheck *check, const char *bytes, size_t count);

#endif
