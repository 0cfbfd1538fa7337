/* libevent's HTTP server, with limits on all that a client sends. */
#ifndef TZAAR_FRONT_WEB_HTTP_H
#define TZAAR_FRONT_WEB_HTTP_H

#include "base/error.h"

#include <event2/http.h>
#include <event2/listener.h>

enum { HTTP_UNAUTHORIZED = 401, HTTP_REFUSED = 403 };

#define PLAIN_TEXT "text/plain; charset=utf-8"

typedef struct evhttp_request Request;

/* Takes the listener over, even if it fails. Null if memory is short; free it with evhttp_free. */
struct evhttp *http_create(struct evconnlistener *listener,
                           void (*on_request)(Request *request, void *context), void *context);

/* Null if the request has none. */
const char *http_header(Request *request, const char *name);

/* Both send a whole response, after which the request is gone. */
void http_send(Request *request, int status, const char *type, const char *bytes, size_t count);
void http_send_text(Request *request, int status, const char *text);

#endif
