#include "front/web/http.h"

#include "front/web/web.h"
#include "gtp/lines.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

enum { IDLE_SECONDS = 60 };
enum { MAX_BODY = MAX_LINE_BYTES + sizeof "\r\n" - 1, MAX_UNPARSED = 2 * MAX_BODY };

/* evhttp bounds headers and bodies, but not a chunk's first line, or what comes during a response.
 */
static void check_unparsed(struct evbuffer *input, const struct evbuffer_cb_info *change,
                           void *connection) {
    if (!change->n_added || evbuffer_get_length(input) <= MAX_UNPARSED)
        return;
    /* evhttp sees the end and closes, which then resets the connection: the sender hears at once.
     */
    int socket = bufferevent_getfd(connection);
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(socket, SHUT_RDWR);
}

static struct bufferevent *create_connection(struct event_base *loop, void *unused) {
    (void)unused;
    /* From libevent 2.2 on, evhttp leaves the closing to the bufferevent. */
    struct bufferevent *connection = bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE);
    if (connection)
        evbuffer_add_cb(bufferevent_get_input(connection), check_unparsed, connection);
    return connection;
}

struct evhttp *http_create(struct evconnlistener *listener,
                           void (*on_request)(Request *request, void *context), void *context) {
    struct evhttp *http = evhttp_new(evconnlistener_get_base(listener));
    if (!http || !evhttp_bind_listener(http, listener)) {
        if (http)
            evhttp_free(http);
        evconnlistener_free(listener);
        return NULL;
    }
    setsockopt(evconnlistener_get_fd(listener), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                         EVHTTP_REQ_DELETE);
    evhttp_set_max_headers_size(http, MAX_WEB_HEADER_KIB << 10);
    evhttp_set_max_body_size(http, MAX_BODY);
    evhttp_set_flags(http, EVHTTP_SERVER_LINGERING_CLOSE); /* so that the refusal arrives */
    evhttp_set_timeout(http, IDLE_SECONDS);
    evhttp_set_bevcb(http, create_connection, NULL);
    evhttp_set_gencb(http, on_request, context);
    return http;
}

const char *http_header(Request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

/* The type, and the headers that keep other sites from using the response. */
static void add_headers(Request *request, const char *type) {
    const char *const headers[][2] = {
        {"Content-Type", type},
        /* The digest is that of the page's import map, the only script that is inline. */
        {"Content-Security-Policy",
         "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'; "
         "script-src 'self' 'sha256-PrcN8ymJonNJgP/Vzm2rNQiHgQVmvgiyPuR/ld0XtWc='"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-store"},
    };
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        evhttp_add_header(evhttp_request_get_output_headers(request), headers[i][0], headers[i][1]);
}

void http_send(Request *request, int status, const char *type, const char *bytes, size_t count) {
    add_headers(request, type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), bytes, count);
    evhttp_send_reply(request, status, NULL, NULL);
}

void http_send_text(Request *request, int status, const char *text) {
    http_send(request, status, PLAIN_TEXT, text, strlen(text));
}
