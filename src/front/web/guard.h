/* Who may use the server. Any site can make a browser send requests to a local port, and any local
 * user can connect to it, so the engine answers only to a token that the user's own page holds. */
#ifndef TZAAR_FRONT_WEB_GUARD_H
#define TZAAR_FRONT_WEB_GUARD_H

#include "front/web/http.h"

typedef struct {
    char text[33];
} Secret;

typedef struct {
    int port;
    Secret token;
} Guard;

bool guard_init(Guard *guard, int port, Error *error);

/* Whether its Host, and its Origin if it has one, name this server. */
bool guard_is_addressed(const Guard *guard, Request *request);
bool guard_has_token(const Guard *guard, Request *request);

#endif
