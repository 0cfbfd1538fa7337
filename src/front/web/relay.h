/* Conversations over HTTP: a request brings one line, and its response is that line's reply. */
#ifndef TZAAR_FRONT_WEB_RELAY_H
#define TZAAR_FRONT_WEB_RELAY_H

#include "engine/session.h"
#include "front/web/http.h"
#include "io/reactor.h"

enum { MAX_WEB_SESSIONS = 64 };

typedef struct Relay Relay;

/* Set the first two, and zero the rest. */
typedef struct {
    Reactor *reactor;
    const SessionSettings *settings;
    Relay *open[MAX_WEB_SESSIONS];
} Relays;

/* Answers with the new session's ID. If there is no room, the one that is idle longest is closed.
 */
void relay_open(Relays *relays, Request *request);

/* Null if there is none. */
Relay *relay_find(const Relays *relays, const char *id);

/* The response's headers go out at once, and its body as the reply comes. If its connection closes
 * first, its search is stopped. */
void relay_command(Relay *relay, Request *request);

/* Responses that are still open end where they are. Takes null too. */
void relay_close(Relay *relay);

#endif
