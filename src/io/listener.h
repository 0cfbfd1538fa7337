/* A server's listening socket. */
#ifndef TZAAR_IO_LISTENER_H
#define TZAAR_IO_LISTENER_H

#include "base/error.h"

#include <event2/listener.h>

/* Null, with the cause, if the address cannot be had. Free it with evconnlistener_free, once the
 * loop has ended. */
struct evconnlistener *listener_open(struct event_base *loop, const char *address,
                                     evconnlistener_cb on_accept, void *context, Error *error);

int listener_port(struct evconnlistener *listener);

/* For an address in figures. Null if it is loopback. */
const char *listener_warning(const char *host);

/* Prints "listening on ADDRESS:PORT", and any warning, on standard error. */
void listener_announce(struct evconnlistener *listener);

#endif
