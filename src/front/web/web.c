#include "front/web/web.h"

#include "front/web/guard.h"
#include "front/web/opener.h"
#include "front/web/page.h"
#include "front/web/sessions.h"
#include "io/limits.h"
#include "io/listener.h"

#include <stdio.h>
#include <string.h>

#define SESSION_PATH "/sessions/"

typedef struct {
    const WebSettings *settings;
    SessionSettings session_settings;
    Reactor reactor;
    Guard guard;
    WebSessions sessions;
    struct evhttp *http;
    Opener opener;
} Web;

static bool starts_with(const char *text, const char *start) {
    return !strncmp(text, start, strlen(start));
}

static const char *type_of(const char *path) {
    const char *ending = strrchr(path, '.');
    return !strcmp(ending, ".js")    ? "text/javascript; charset=utf-8"
           : !strcmp(ending, ".css") ? "text/css; charset=utf-8"
           : !strcmp(ending, ".svg") ? "image/svg+xml"
                                     : "text/html; charset=utf-8";
}

/* The page holds no secret, so a link to a game needs no token. */
static void serve_page(Request *request, const char *path) {
    path = strcmp(path, "/") != 0 ? path : "/index.html";
    const PageFile *file = page_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    if (file->path)
        http_send(request, HTTP_OK, type_of(path), file->text, strlen(file->text));
    else
        http_send_text(request, HTTP_NOTFOUND, "there is no such page");
}

static void serve_file(const Web *web, Request *request) {
    const Buffer *file = web->settings->file;
    if (file)
        http_send(request, HTTP_OK, "application/octet-stream", file->data, file->length);
    else
        http_send_text(request, HTTP_NOTFOUND, "no file was named");
}

static void serve_session(Web *web, Request *request, const char *path) {
    bool posts = evhttp_request_get_command(request) == EVHTTP_REQ_POST;
    WebSession *session = starts_with(path, SESSION_PATH)
                              ? web_session_find(&web->sessions, path + strlen(SESSION_PATH))
                              : NULL;
    if (posts && !strcmp(path, "/sessions")) {
        web_session_open(&web->sessions, request);
    } else if (!session) {
        http_send_text(request, HTTP_NOTFOUND, "there is no such session");
    } else if (posts) {
        web_session_serve(session, request);
    } else {
        web_session_close(session);
        http_send_text(request, HTTP_OK, "");
    }
}

static void on_request(Request *request, void *context) {
    Web *web = context;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    bool gets = evhttp_request_get_command(request) & (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    if (guard_has_token(&web->guard, request))
        opener_remove_file(&web->opener);
    if (!path || !guard_is_addressed(&web->guard, request))
        http_send_text(request, HTTP_REFUSED, "this server answers only its own page");
    else if (gets && strcmp(path, "/file") != 0)
        serve_page(request, path);
    else if (!guard_has_token(&web->guard, request))
        http_send_text(request, HTTP_UNAUTHORIZED, "the token is missing or wrong");
    else if (gets)
        serve_file(web, request);
    else
        serve_session(web, request, path);
}

static void on_signal(evutil_socket_t number, short what, void *loop) {
    (void)number, (void)what;
    event_base_loopbreak(loop);
}

static struct evconnlistener *open_port(struct event_base *loop, int port, Error *error) {
    int first = port < 0 ? USUAL_WEB_PORT : port;
    int last = port < 0 ? first + USUAL_WEB_PORTS - 1 : port;
    struct evconnlistener *listener = NULL;
    for (int tried = first; tried <= last && !listener; tried++) {
        char address[32];
        snprintf(address, sizeof address, "127.0.0.1:%d", tried);
        listener = listener_open(loop, address, NULL, NULL, error);
    }
    if (!listener && port < 0)
        fail_within(error, "ports %d to %d are taken, so give another with --port", first, last);
    return listener;
}

static bool start(Web *web, Error *error) {
    long processors = usable_processors();
    int workers = processors < 2                 ? 2
                  : processors < MAX_WEB_WORKERS ? (int)processors
                                                 : MAX_WEB_WORKERS;
    if (!reactor_open(&web->reactor, LOOP_FOR_SOCKETS, workers, error) ||
        !stop_signals_catch(&web->reactor.signals, web->reactor.loop, on_signal, web->reactor.loop,
                            error))
        return false;
    struct evconnlistener *listener = open_port(web->reactor.loop, web->settings->port, error);
    if (!listener)
        return false;
    web->http = http_create(listener, on_request, web);
    return web->http ? guard_init(&web->guard, listener_port(listener), error)
                     : fail(error, "out of memory");
}

static void announce(Web *web) {
    const Guard *guard = &web->guard;
    char address[128];
    snprintf(address, sizeof address, "http://127.0.0.1:%d/#token=%s%s", guard->port,
             guard->token.text, web->settings->file ? "&file" : "");
    fprintf(stderr, "serving on %s\n", address);
    if (web->settings->port < 0 && guard->port != USUAL_WEB_PORT)
        fprintf(stderr, "port %d is taken, so this page lacks the games that were kept there\n",
                USUAL_WEB_PORT);
    if (web->settings->open_browser)
        opener_start(&web->opener, web->reactor.loop, address);
}

bool web_run(const WebSettings *settings, Error *error) {
    Web web = {.settings = settings,
               .session_settings = {.options = options_initial(),
                                    .confined = true,
                                    .longest_search = MAX_WEB_SEARCH_SECONDS * SECOND}};
    web.sessions = (WebSessions){.reactor = &web.reactor, .settings = &web.session_settings};
    bool started = start(&web, error);
    if (started) {
        announce(&web);
        file_limit_open(MAX_WEB_DESCRIPTORS); /* evhttp has no limit of its own on connections */
        loop_run(web.reactor.loop);
    }
    for (int i = 0; i < MAX_WEB_SESSIONS; i++)
        web_session_close(web.sessions.open[i]);
    if (web.http)
        evhttp_free(web.http);
    opener_destroy(&web.opener);
    reactor_close(&web.reactor);
    return started;
}
