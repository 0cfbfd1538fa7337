#include "front/web/guard.h"

#include <errno.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <unistd.h>

static bool draw_secret(Secret *secret, Error *error) {
    uint64_t bits[2];
    if (getentropy(bits, sizeof bits) != 0)
        return fail(error, "the system gives no random bytes: %s", strerror(errno));
    snprintf(secret->text, sizeof secret->text, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
    return true;
}

/* In a time that does not tell how much of a guess was right. */
static bool is_secret(const Secret *secret, const char *guess) {
    if (strlen(guess) != sizeof secret->text - 1)
        return false;
    int difference = 0;
    for (size_t i = 0; i < sizeof secret->text; i++)
        difference |= secret->text[i] ^ guess[i];
    return !difference;
}

bool guard_init(Guard *guard, int port, Error *error) {
    *guard = (Guard){.port = port};
    return draw_secret(&guard->token, error) && draw_secret(&guard->ticket, error);
}

/* Null unless `text` starts with `prefix`. */
static const char *after(const char *text, const char *prefix) {
    return text && !strncasecmp(text, prefix, strlen(prefix)) ? text + strlen(prefix) : NULL;
}

static bool names_this_server(const Guard *guard, const char *host) {
    enum { UNSPOKEN_PORT = 80 };
    char port[16];
    snprintf(port, sizeof port, ":%d", guard->port);
    const char *rest = after(host, "127.0.0.1");
    rest = rest ? rest : after(host, "localhost");
    return rest && (*rest ? !strcmp(rest, port) : guard->port == UNSPOKEN_PORT);
}

bool guard_is_addressed(const Guard *guard, Request *request) {
    const char *origin = http_header(request, "Origin");
    return *evhttp_request_get_uri(request) == '/' &&
           names_this_server(guard, http_header(request, "Host")) &&
           (!origin || names_this_server(guard, after(origin, "http://")));
}

bool guard_has_token(const Guard *guard, Request *request) {
    const char *token = after(http_header(request, "Authorization"), "Bearer ");
    return token && is_secret(&guard->token, token);
}

#ifdef __linux__
/* The kernel lists each socket's two addresses and, five columns on, its owner. Root counts too:
 * it relays a browser's connections into WSL, and could read the token anyway. */
static bool is_from_this_user(const Guard *guard, Request *request) {
    const struct sockaddr_in *peer =
        (const void *)evhttp_connection_get_addr(evhttp_request_get_connection(request));
    FILE *sockets = peer ? fopen("/proc/net/tcp", "re") : NULL;
    if (!sockets)
        return false;
    char addresses[64];
    snprintf(addresses, sizeof addresses, ": %08X:%04X %08X:%04X ", peer->sin_addr.s_addr,
             ntohs(peer->sin_port), htonl(INADDR_LOOPBACK), (unsigned)guard->port);
    char line[256];
    char owner[16] = "";
    while (!*owner && fgets(line, sizeof line, sockets)) {
        const char *found = strstr(line, addresses);
        if (found)
            sscanf(found + strlen(addresses), "01 %*s %*s %*s %15s", owner); /* 01 is connected */
    }
    fclose(sockets);
    unsigned long user = strtoul(owner, NULL, 10);
    return *owner && (user == getuid() || user == 0);
}
#else
static bool is_from_this_user(const Guard *guard, Request *request) {
    (void)guard, (void)request;
    return true;
}
#endif

bool guard_redeem_ticket(Guard *guard, Request *request, const char *ticket) {
    if (!guard->ticket_is_valid || !is_secret(&guard->ticket, ticket) ||
        !is_from_this_user(guard, request))
        return false;
    guard->ticket_is_valid = false;
    return true;
}
