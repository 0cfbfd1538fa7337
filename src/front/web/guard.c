#include "front/web/guard.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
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
    return draw_secret(&guard->token, error);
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
