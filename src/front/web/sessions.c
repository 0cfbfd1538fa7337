#include "front/web/sessions.h"

#include "gtp/gtp.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdio.h>

/* The page sends one request at a time, so its `stop` may wait this long. */
#define LONGEST_POLL (50 * MILLISECOND)
#define LONGEST_SILENCE (10 * SECOND)

struct WebSession {
    char id[17];
    WebSession **slot;
    Gtp *gtp;
    Request *request; /* that has no response yet; or null */
    struct event *timer;
    Micros last_used;
};

static void respond(WebSession *session) {
    Queue *output = gtp_output(session->gtp);
    http_send(session->request, HTTP_OK, PLAIN_TEXT, queue_bytes(output), queue_length(output));
    queue_drop(output, queue_length(output));
    session->request = NULL;
}

/* Serves the commands that have come, and responds if there is output or the time is up. */
static void advance(WebSession *session, Micros deadline) {
    GtpState state = GTP_READY;
    while (state == GTP_READY)
        state = gtp_serve(session->gtp);
    Micros left = deadline - clock_now();
    if (state != GTP_WAITING) {
        web_session_close(session);
    } else if (left > 0 && !queue_length(gtp_output(session->gtp))) {
        timer_start(session->timer, left);
    } else {
        respond(session);
        timer_start(session->timer, LONGEST_SILENCE);
    }
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    WebSession *session = context;
    if (session->request)
        advance(session, session->last_used + LONGEST_POLL);
    else if (gtp_is_busy(session->gtp))
        web_session_close(session);
}

static void on_output(void *context) {
    const WebSession *session = context;
    if (session->request)
        timer_start(session->timer, 0);
}

void web_session_serve(WebSession *session, Request *request) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t length = evbuffer_get_length(body);
    const char *input = length ? (const char *)evbuffer_pullup(body, -1) : "";
    if (!input || length > gtp_room(session->gtp)) {
        http_send_text(request, HTTP_SERVUNAVAIL, "too many commands are waiting");
        return;
    }
    if (session->request)
        respond(session);
    session->request = request;
    session->last_used = clock_now();
    gtp_receive(session->gtp, input, length);
    advance(session, length ? 0 : session->last_used + LONGEST_POLL);
}

/* Null if every session is searching. */
static WebSession **make_room(WebSessions *sessions) {
    WebSession **stalest = NULL;
    for (WebSession **slot = sessions->open; slot < sessions->open + MAX_WEB_SESSIONS; slot++) {
        if (!*slot)
            return slot;
        if (!gtp_is_busy((*slot)->gtp) && (!stalest || (*slot)->last_used < (*stalest)->last_used))
            stalest = slot;
    }
    if (stalest)
        web_session_close(*stalest);
    return stalest;
}

static WebSession *create(const WebSessions *sessions, WebSession **slot) {
    WebSession *session = *slot = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    snprintf(session->id, sizeof session->id, "%016" PRIx64, random_fresh_seed());
    session->slot = slot;
    session->last_used = clock_now();
    session->timer = evtimer_new(sessions->reactor->loop, on_timer, session);
    session->gtp = gtp_create(
        sessions->reactor->pool,
        (GtpSettings){.session = sessions->settings, .on_output = on_output, .context = session});
    if (!session->timer || !session->gtp)
        web_session_close(session);
    return *slot;
}

void web_session_open(WebSessions *sessions, Request *request) {
    WebSession **slot = make_room(sessions);
    const WebSession *session = slot ? create(sessions, slot) : NULL;
    if (session)
        http_send_text(request, HTTP_OK, session->id);
    else
        http_send_text(request, HTTP_SERVUNAVAIL,
                       slot ? "out of memory" : "this server is full: close some of its tabs");
}

WebSession *web_session_find(const WebSessions *sessions, const char *id) {
    for (int i = 0; i < MAX_WEB_SESSIONS; i++)
        if (sessions->open[i] && !strcmp(sessions->open[i]->id, id))
            return sessions->open[i];
    return NULL;
}

void web_session_close(WebSession *session) {
    if (!session)
        return;
    if (session->request)
        respond(session);
    if (session->gtp)
        gtp_destroy(session->gtp);
    event_discard(session->timer);
    *session->slot = NULL;
    free(session);
}
