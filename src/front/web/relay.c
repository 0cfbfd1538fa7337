#include "front/web/relay.h"

#include "gtp/gtp.h"
#include "gtp/lines.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <inttypes.h>
#include <stdio.h>

/* A command whose reply is not yet all sent. */
typedef struct Exchange {
    Relay *relay;
    Request *request; /* null once its connection has closed */
    bool at_line_start;
    STAILQ_ENTRY(Exchange) in_order;
} Exchange;

struct Relay {
    char id[17];
    Relay **slot;
    Gtp *gtp;
    STAILQ_HEAD(, Exchange) exchanges;
    struct event *resume;
    Micros last_used;
};

static void resume_soon(void *context) {
    const Relay *relay = context;
    timer_start(relay->resume, 0);
}

static struct bufferevent *socket_of(Request *request) {
    return evhttp_connection_get_bufferevent(evhttp_request_get_connection(request));
}

/* evhttp leaves it to us to end a request that has lost its connection. */
static void on_closed(struct evhttp_connection *connection, void *context) {
    (void)connection;
    Exchange *exchange = context;
    if (!evhttp_request_get_connection(exchange->request))
        evhttp_send_reply_end(exchange->request);
    exchange->request = NULL;
    resume_soon(exchange->relay);
}

static void on_sent(struct evhttp_connection *connection, void *relay) {
    (void)connection;
    resume_soon(relay);
}

static const struct timeval IDLE_TIME = {.tv_sec = HTTP_IDLE_SECONDS};

/* Only reading shows that a tab has closed, and a client that waits for a search is not idle. */
static void begin_response(Exchange *exchange) {
    Request *request = exchange->request;
    http_label(request, PLAIN_TEXT);
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    evhttp_connection_set_closecb(evhttp_request_get_connection(request), on_closed, exchange);
    bufferevent_set_timeouts(socket_of(request), NULL, &IDLE_TIME);
    bufferevent_enable(socket_of(request), EV_READ);
}

static void end_first_exchange(Relay *relay) {
    Exchange *exchange = STAILQ_FIRST(&relay->exchanges);
    STAILQ_REMOVE_HEAD(&relay->exchanges, in_order);
    Request *request = exchange->request;
    free(exchange);
    if (!request)
        return;
    evhttp_connection_set_closecb(evhttp_request_get_connection(request), NULL, NULL);
    bufferevent_set_timeouts(socket_of(request), &IDLE_TIME, &IDLE_TIME);
    evhttp_send_reply_end(request);
}

/* False if the client is too far behind to take more. */
static bool send_part(const Exchange *exchange, const char *bytes, size_t count) {
    Request *request = exchange->request;
    if (!request)
        return true;
    if (evbuffer_get_length(bufferevent_get_output(socket_of(request))) >= MAX_UNREAD_OUTPUT)
        return false;
    struct evbuffer *part = evbuffer_new();
    bool made = part && evbuffer_add(part, bytes, count) == 0;
    if (made)
        evhttp_send_reply_chunk_with_cb(request, part, on_sent, exchange->relay);
    if (part)
        evbuffer_free(part);
    return made;
}

/* Passes on the output of the oldest command, up to the empty line that ends its reply. */
static bool pass_output(Relay *relay) {
    Queue *output = gtp_output(relay->gtp);
    Exchange *exchange = STAILQ_FIRST(&relay->exchanges);
    if (!exchange || !queue_length(output))
        return false;
    const char *bytes = queue_bytes(output);
    const char *end = strstr(bytes, "\n\n");
    end = exchange->at_line_start && *bytes == '\n' ? bytes + 1 : end ? end + 2 : NULL;
    size_t count = end ? (size_t)(end - bytes) : queue_length(output);
    if (!send_part(exchange, bytes, count))
        return false;
    exchange->at_line_start = bytes[count - 1] == '\n';
    queue_drop(output, count);
    if (end)
        end_first_exchange(relay);
    return true;
}

/* Call it once no output can be passed on: the oldest command is then the one being served. */
static void stop_unheard_search(Relay *relay) {
    const Exchange *exchange = STAILQ_FIRST(&relay->exchanges);
    if (!exchange || exchange->request)
        return;
    if (gtp_is_streaming(relay->gtp) && !STAILQ_NEXT(exchange, in_order)) {
        gtp_interrupt(relay->gtp);
        if (queue_length(gtp_output(relay->gtp)))
            resume_soon(relay);
    }
    session_stop(gtp_session(relay->gtp));
}

static void advance(Relay *relay) {
    GtpState state = GTP_READY;
    for (bool passed = true; passed || state == GTP_READY; passed = pass_output(relay))
        state = gtp_serve(relay->gtp);
    if (state != GTP_WAITING && !queue_length(gtp_output(relay->gtp))) {
        relay_close(relay);
        return;
    }
    if (gtp_next_report(relay->gtp))
        timer_start(relay->resume, gtp_next_report(relay->gtp) - clock_now());
    stop_unheard_search(relay);
}

static void on_resume(evutil_socket_t unused, short what, void *relay) {
    (void)unused, (void)what;
    advance(relay);
}

/* A comment gets no reply, so no response may wait for one. */
static bool has_command(const char *line, size_t length) {
    LineReader reader = {0};
    line_reader_take(&reader, line, length);
    CommandLine parts = line_reader_split(&reader);
    bool blank = line_is_blank(&parts);
    line_reader_destroy(&reader);
    return !blank;
}

static bool await_reply(Relay *relay, Request *request) {
    Exchange *exchange = malloc(sizeof *exchange);
    if (!exchange)
        return false;
    *exchange = (Exchange){.relay = relay, .request = request};
    STAILQ_INSERT_TAIL(&relay->exchanges, exchange, in_order);
    begin_response(exchange);
    return true;
}

void relay_command(Relay *relay, Request *request) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t length = evbuffer_get_length(body);
    const char *line = length ? (const char *)evbuffer_pullup(body, -1) : "";
    length -= line && length && line[length - 1] == '\n';
    if (line && memchr(line, '\n', length)) {
        http_send_text(request, HTTP_BADREQUEST, "a request holds one line");
        return;
    }
    bool fits = line && length < gtp_room(relay->gtp);
    bool replies = fits && has_command(line, length);
    if (!fits || (replies && !await_reply(relay, request))) {
        http_send_text(request, HTTP_SERVUNAVAIL, "too many commands are waiting");
        return;
    }
    relay->last_used = clock_now();
    gtp_receive(relay->gtp, line, length);
    gtp_receive(relay->gtp, "\n", 1);
    if (!replies)
        http_send_text(request, HTTP_OK, "");
    advance(relay);
}

/* Null if every session owes a reply. */
static Relay **make_room(Relays *relays) {
    Relay **stalest = NULL;
    for (Relay **slot = relays->open; slot < relays->open + MAX_WEB_SESSIONS; slot++) {
        if (!*slot)
            return slot;
        if (STAILQ_EMPTY(&(*slot)->exchanges) &&
            (!stalest || (*slot)->last_used < (*stalest)->last_used))
            stalest = slot;
    }
    if (stalest)
        relay_close(*stalest);
    return stalest;
}

static Relay *create(const Relays *relays, Relay **slot) {
    Relay *relay = *slot = calloc(1, sizeof *relay);
    if (!relay)
        return NULL;
    snprintf(relay->id, sizeof relay->id, "%016" PRIx64, random_fresh_seed());
    relay->slot = slot;
    relay->last_used = clock_now();
    STAILQ_INIT(&relay->exchanges);
    relay->resume = evtimer_new(relays->reactor->loop, on_resume, relay);
    relay->gtp = gtp_create(
        relays->reactor->pool,
        (GtpSettings){.session = relays->settings, .on_output = resume_soon, .context = relay});
    if (!relay->resume || !relay->gtp)
        relay_close(relay);
    return *slot;
}

void relay_open(Relays *relays, Request *request) {
    Relay **slot = make_room(relays);
    const Relay *relay = slot ? create(relays, slot) : NULL;
    if (relay)
        http_send_text(request, HTTP_OK, relay->id);
    else
        http_send_text(request, HTTP_SERVUNAVAIL,
                       slot ? "out of memory" : "this server is full: close some of its tabs");
}

Relay *relay_find(const Relays *relays, const char *id) {
    for (int i = 0; i < MAX_WEB_SESSIONS; i++)
        if (relays->open[i] && !strcmp(relays->open[i]->id, id))
            return relays->open[i];
    return NULL;
}

void relay_close(Relay *relay) {
    if (!relay)
        return;
    while (!STAILQ_EMPTY(&relay->exchanges))
        end_first_exchange(relay);
    if (relay->gtp)
        gtp_destroy(relay->gtp);
    event_discard(relay->resume);
    *relay->slot = NULL;
    free(relay);
}
