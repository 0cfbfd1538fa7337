#include "io/address.h"

#include "base/number.h"

#include <errno.h>
#include <event2/util.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_HOST = 255, MAX_PORT = 65535 };

/* Returns the port's text, or null. `host` is left alone if there is only a port. */
static const char *split(const char *text, char host[MAX_HOST + 1]) {
    const char *colon = strrchr(text, ':');
    if (!colon)
        return text;
    int length = (int)(colon - text);
    if (text[0] == '[' && colon[-1] == ']') {
        text++;
        length -= 2;
    }
    if (length == 0 || length > MAX_HOST)
        return NULL;
    snprintf(host, MAX_HOST + 1, "%.*s", length, text);
    return colon + 1;
}

struct addrinfo *address_resolve(const char *text, Error *error) {
    char host[MAX_HOST + 1] = "127.0.0.1";
    const char *port = split(text, host);
    int64_t number;
    if (!port || !parse_integer(port, 0, MAX_PORT, &number)) {
        fail(error, "'%s' is not HOST:PORT or PORT, with a port up to %d", text, MAX_PORT);
        return NULL;
    }
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int code = getaddrinfo(host, port, &wanted, &found);
    if (code == 0)
        return found;
    fail(error, "cannot find host %s: %s", host, gai_strerror(code));
    return NULL;
}

bool address_check(const char *text, Error *error) {
    struct addrinfo *found = address_resolve(text, error);
    if (found)
        freeaddrinfo(found);
    return found != NULL;
}

static int connect_to(const struct addrinfo *address, Error *error) {
    int peer = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    if (peer >= 0 && evutil_make_socket_closeonexec(peer) == 0 &&
        connect(peer, address->ai_addr, address->ai_addrlen) == 0 &&
        evutil_make_socket_nonblocking(peer) == 0)
        return peer;
    fail(error, "%s", strerror(errno));
    if (peer >= 0)
        close(peer);
    return -1;
}

int address_connect(const char *text, Error *error) {
    struct addrinfo *found = address_resolve(text, error);
    if (!found)
        return -1;
    int peer = -1;
    for (const struct addrinfo *address = found; address && peer < 0; address = address->ai_next)
        peer = connect_to(address, error);
    freeaddrinfo(found);
    if (peer < 0)
        fail_within(error, "cannot connect to %s", text);
    return peer;
}
