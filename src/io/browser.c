#include "io/browser.h"

#include <string.h>

/* HTTP's methods (a browser sends any other only after an OPTIONS), and a TLS handshake. */
static const char *const openings[] = {"GET ",     "POST ",  "HEAD ",    "PUT ",
                                       "DELETE ",  "PATCH ", "OPTIONS ", "TRACE ",
                                       "CONNECT ", "PRI ",   "\x16\x03"};

bool browser_detected(BrowserCheck *check, const char *bytes, size_t count) {
    if (check->length == sizeof check->start)
        return false;
    for (size_t i = 0; i < count && check->length < sizeof check->start; i++)
        check->start[check->length++] = bytes[i];
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (!strncmp(check->start, openings[i], strlen(openings[i])))
            return true;
    return false;
}
