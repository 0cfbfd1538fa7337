/* Conversations over HTTP: a request brings input, and its response takes what output there is.
 *
 * No response stays open for a whole search. A browser has six connections for all its tabs, and
 * Firefox shows nothing of a response until its body begins. */
#ifndef TZAAR_FRONT_WEB_SESSIONS_H
#define TZAAR_FRONT_WEB_SESSIONS_H

#include "engine/session.h"
#include "front/web/http.h"
#include "io/reactor.h"

enum { MAX_WEB_SESSIONS = 64 };

typedef struct WebSession WebSession;

/* Set the first two, and zero the rest. */
typedef struct {
    Reactor *reactor;
    const SessionSettings *settings;
    WebSession *open[MAX_WEB_SESSIONS];
} WebSessions;

/* Answers with the new session's ID. If there is no room, the one that is idle longest is closed.
 */
void web_session_open(WebSessions *sessions, Request *request);

/* Null if there is none. */
WebSession *web_session_find(const WebSessions *sessions, const char *id);

/* A request without input waits a moment for output. A session that searches, and gets no request
 * for some seconds, has lost its page and is closed. */
void web_session_serve(WebSession *session, Request *request);

/* Takes null too. */
void web_session_close(WebSession *session);

#endif
