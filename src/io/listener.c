#include "io/listener.h"

#include "io/address.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void accept_again(evutil_socket_t unused, short what, void *listener) {
    (void)unused, (void)what;
    evconnlistener_enable(listener);
}

/* The system is short of descriptors or memory. To try again at once would spin. */
static void on_accept_error(struct evconnlistener *listener, void *unused) {
    (void)unused;
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, accept_again, listener,
                    &(struct timeval){.tv_usec = 100000});
}

struct evconnlistener *listener_open(struct event_base *loop, const char *address,
                                     evconnlistener_cb on_accept, void *context, Error *error) {
    struct addrinfo *places = address_resolve(address, error);
    if (!places)
        return NULL;
    unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE;
    struct evconnlistener *listener = NULL;
    for (struct addrinfo *place = places; place && !listener; place = place->ai_next)
        listener = evconnlistener_new_bind(loop, on_accept, context, flags, SOMAXCONN,
                                           place->ai_addr, (int)place->ai_addrlen);
    if (listener)
        evconnlistener_set_error_cb(listener, on_accept_error);
    else
        fail(error, "cannot listen on %s: %s", address, strerror(errno));
    freeaddrinfo(places);
    return listener;
}

const char *listener_warning(const char *host) {
    if (!strncmp(host, "127.", strlen("127.")) || !strcmp(host, "::1"))
        return NULL;
    return "warning: there is no authentication, so anyone who can reach this address can use the "
           "engine\n";
}

enum { HOST_SIZE = 128 };

/* Returns the port. */
static int bound_address(struct evconnlistener *listener, char host[HOST_SIZE]) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char port[16] = "";
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, HOST_SIZE, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    return (int)strtol(port, NULL, 10);
}

int listener_port(struct evconnlistener *listener) {
    char host[HOST_SIZE];
    return bound_address(listener, host);
}

void listener_announce(struct evconnlistener *listener) {
    char host[HOST_SIZE] = "";
    int port = bound_address(listener, host);
    fprintf(stderr, strchr(host, ':') ? "listening on [%s]:%d\n" : "listening on %s:%d\n", host,
            port);
    if (listener_warning(host))
        fputs(listener_warning(host), stderr);
}
