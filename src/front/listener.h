/* The server's listening socket. */
#ifndef TZAAR_FRONT_LISTENER_H
#define TZAAR_FRONT_LISTENER_H

#include "base/error.h"

#include <event2/listener.h>

/* Null, with the cause, if the address cannot be had. Free it with evconnlistener_free. */
struct evconnlistener *listener_open(struct event_base *loop, const char *address,
                                     evconnlistener_cb on_accept, void *context, Error *error);

/* Prints "listening on ADDRESS:PORT" on standard error, and a warning unless that is loopback. */
void listener_announce(struct evconnlistener *listener);

#endif
