#include "match/link.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long an engine that has closed its output may take to exit, so that we can say how. */
#define TIME_TO_EXIT (500 * MILLISECOND)

enum { CHUNK = 16 << 10, PIPE_CHUNKS = 4 };

static void note(const Link *link, char mark, const char *text) {
    hub_log(link->hub, link->label, mark, text);
}

static void unwatch(Link *link, int watch) {
    event_discard(link->watches[watch]);
    link->watches[watch] = NULL;
}

static bool is_transient(int number) {
    return number == EAGAIN || number == EINTR;
}

bool link_is_busy(const Link *link) {
    return link->answered < link->asked;
}

/* The first command of the batch that has no reply yet. */
static Error awaited_command(const Link *link) {
    const char *command = buffer_text(&link->batch);
    for (int skipped = 0; skipped < link->answered; skipped++)
        command += strcspn(command, "\n") + 1;
    Error quoted;
    int length = (int)strcspn(command, "\r\n");
    fail(&quoted, "\"%.*s\"", length < 120 ? length : 120, command);
    return quoted;
}

static void answer(Link *link, AnswerKind kind, Micros elapsed) {
    link->asked = link->answered = 0;
    link->written = 0;
    buffer_clear(&link->batch);
    evtimer_del(link->timer);
    if (kind != ANSWER_GIVEN)
        note(link, '*', link->cause.text);
    Answer given = {kind, buffer_text(&link->text), link->id, link->cause.text, elapsed};
    link->handler(link->context, &given);
}

/* Adds a last clue, if there is one, to the cause. */
static void add_clue(Link *link, const char *source, const char *clue) {
    Error cause = link->cause;
    if (*clue)
        fail(&link->cause, "%s; %s: %s", cause.text, source, clue);
}

static void answer_late(Link *link, Micros elapsed) {
    fail(&link->cause, "gave no %sreply to %s within %g s", link->replies.inside ? "complete " : "",
         awaited_command(link).text, (double)link->limit / SECOND);
    add_clue(link, "outside any reply it wrote", link->last_chatter);
    answer(link, ANSWER_LATE, elapsed);
}

/* False once there is nothing more to read for now. */
static bool read_errors(Link *link) {
    char bytes[CHUNK];
    ssize_t count = read(link->wire.errors, bytes, sizeof bytes);
    if (!count || (count < 0 && !is_transient(errno)))
        unwatch(link, WATCH_ERRORS);
    for (const char *cursor = bytes;
         count > 0 && output_line_read(&link->error_line, &cursor, bytes + count);) {
        const char *line = buffer_text(&link->error_line.text);
        note(link, '!', line);
        if (*line)
            snprintf(link->last_error, sizeof link->last_error, "%s", line);
    }
    return count > 0;
}

static void answer_dead(Link *link) {
    for (int chunk = 0; chunk < PIPE_CHUNKS && link->watches[WATCH_ERRORS]; chunk++)
        if (!read_errors(link))
            break;
    add_clue(link, "its standard error ends", link->last_error);
    link_close(link);
    answer(link, ANSWER_DEAD, 0);
}

static void on_lifeline(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor, (void)what;
    Link *link = context;
    keeper_read_ending(&link->wire.keeper, &link->cause);
    answer_dead(link);
}

static bool watch(Link *link, int which, int descriptor, short what, event_callback_fn callback) {
    unwatch(link, which);
    link->watches[which] = event_new(link->hub->loop, descriptor, what, callback, link);
    return link->watches[which] && !event_add(link->watches[which], NULL);
}

/* `link->cause` stands unless the keeper soon gives a better one. */
static void break_link(Link *link) {
    link->broken = true;
    unwatch(link, WATCH_TO);
    unwatch(link, WATCH_FROM);
    int lifeline = link->wire.keeper.lifeline;
    bool awaited = lifeline >= 0 && watch(link, WATCH_LIFELINE, lifeline, EV_READ, on_lifeline);
    timer_start(link->timer, awaited ? TIME_TO_EXIT : 0);
}

static void break_at_end(Link *link, const char *stream) {
    fail(&link->cause, "closed %s", link->wire.keeper.lifeline >= 0 ? stream : "the connection");
    break_link(link);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Link *link = context;
    Micros elapsed = hub_now(link->hub) - link->sent_at;
    if (link->broken)
        answer_dead(link);
    else if (elapsed > link->limit)
        answer_late(link, elapsed);
    else
        timer_start(link->timer, link->limit - elapsed + MILLISECOND);
}

/* True if this settles the batch. */
static bool take_reply(Link *link, Heard heard, AnswerKind *kind) {
    const ReplyReader *reply = &link->replies;
    if (heard == HEARD_TOO_MUCH) {
        *kind = ANSWER_TOO_LONG;
        fail(&link->cause, "wrote over %d KiB in reply to %s", MAX_REPLY_SIZE >> 10,
             awaited_command(link).text);
    } else if (!reply->success) {
        *kind = ANSWER_REFUSED;
        fail(&link->cause, "refused %s: %.300s", awaited_command(link).text,
             buffer_text(&reply->text));
    } else if (link->answered + 1 < link->asked) {
        link->answered++;
        return false;
    }
    buffer_clear(&link->text);
    buffer_add(&link->text, buffer_text(&reply->text));
    memcpy(link->id, reply->id, sizeof link->id);
    return true;
}

static void hear(Link *link, const char *cursor, const char *end) {
    Micros elapsed = hub_now(link->hub) - link->sent_at;
    AnswerKind kind = ANSWER_GIVEN;
    bool settled = false;
    for (Heard heard; (heard = reply_read(&link->replies, &cursor, end)) != HEARD_NOTHING;) {
        const char *line = buffer_text(&link->replies.line.text);
        if (*line)
            note(link, '<', line);
        if (heard == HEARD_PART)
            continue;
        if (heard != HEARD_CHATTER && link_is_busy(link) && !settled)
            settled = take_reply(link, heard, &kind);
        else
            snprintf(link->last_chatter, sizeof link->last_chatter, "%s",
                     heard == HEARD_CHATTER ? line : "a reply to no command");
    }
    if (settled && elapsed > link->limit)
        answer_late(link, elapsed);
    else if (settled)
        answer(link, kind, elapsed);
}

static void on_output(evutil_socket_t descriptor, short what, void *context) {
    (void)what;
    char bytes[CHUNK];
    ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count > 0)
        hear(context, bytes, bytes + count);
    else if (!count || !is_transient(errno))
        break_at_end(context, "its output");
}

static void on_errors(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor, (void)what;
    read_errors(context);
}

static void on_writable(evutil_socket_t descriptor, short what, void *context);

/* Watches all that the wire has, as it is now. */
static void watch_wire(Link *link) {
    const Wire *wire = &link->wire;
    const short reading = EV_READ | EV_PERSIST;
    bool ok = wire_is_connecting(wire) ? watch(link, WATCH_TO, wire->to, EV_WRITE, on_writable)
                                       : watch(link, WATCH_FROM, wire->from, reading, on_output);
    if (!ok ||
        (wire->errors >= 0 && !watch(link, WATCH_ERRORS, wire->errors, reading, on_errors))) {
        fail(&link->cause, "cannot be watched: out of memory");
        break_link(link);
    }
}

/* A batch nearly always goes in one write, without a turn of the loop. */
static void flush(Link *link) {
    if (link->broken || !link_is_busy(link) || wire_is_connecting(&link->wire))
        return;
    ssize_t count = write(link->wire.to, buffer_text(&link->batch) + link->written,
                          link->batch.length - link->written);
    if (count > 0)
        link->written += (size_t)count;
    if ((count < 0 && !is_transient(errno)) ||
        (link->written < link->batch.length &&
         !watch(link, WATCH_TO, link->wire.to, EV_WRITE, on_writable)))
        break_at_end(link, "its input");
}

static void on_writable(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor, (void)what;
    Link *link = context;
    if (wire_is_connecting(&link->wire)) {
        unwatch(link, WATCH_TO);
        if (wire_connect(&link->wire, &link->cause))
            watch_wire(link);
        else
            break_link(link);
    }
    flush(link);
}

void link_rename(Link *link, const char *name) {
    snprintf(link->label, sizeof link->label, "%s#%d", name, link->number);
}

bool link_open(Link *link, Hub *hub, const EngineSettings *engine, AnswerHandler *handler,
               void *context) {
    link_destroy(link);
    *link = (Link){.hub = hub, .handler = handler, .context = context};
    link->timer = evtimer_new(hub->loop, on_timer, link);
    if (!link->timer)
        return false;
    link->open = true;
    link->number = ++hub->links_made;
    link_rename(link, *engine->name ? engine->name : "engine");
    note(link, '*', engine_location(engine));
    if (wire_open(&link->wire, engine, &link->cause))
        watch_wire(link);
    else
        break_link(link);
    return true;
}

void link_add(Link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *command = NULL;
    int length = vasprintf(&command, format, arguments);
    va_end(arguments);
    if (length < 0) {
        link->batch.failed = true;
    } else {
        buffer_printf(&link->batch, "%s\n", command);
        free(command);
    }
    link->asked++;
}

static void start_waiting(Link *link, Micros limit) {
    link->limit = limit;
    link->sent_at = hub_now(link->hub);
    if (!link->broken)
        timer_start(link->timer, limit);
}

void link_send(Link *link, Micros limit) {
    note(link, '>', buffer_text(&link->batch));
    start_waiting(link, limit);
    flush(link);
}

void link_await_end(Link *link, Micros limit) {
    link->asked = 1;
    start_waiting(link, limit);
}

void link_close(Link *link) {
    if (!link->open)
        return;
    link->open = false;
    link->asked = link->answered = 0;
    evtimer_del(link->timer);
    for (int which = 0; which < WATCHES; which++)
        unwatch(link, which);
    wire_close(&link->wire, link->hub);
}

void link_quit(Link *link) {
    if (link->open && !link->broken && link->written == link->batch.length) {
        /* Replies that are still due, as to a game's last turn, no longer matter. */
        buffer_clear(&link->batch);
        link->written = 0;
        link_add(link, "quit");
        link_send(link, 0);
        if (link->wire.keeper.lifeline >= 0)
            keeper_grant_grace(&link->wire.keeper);
    }
    link_close(link);
}

void link_destroy(Link *link) {
    link_close(link);
    event_discard(link->timer);
    buffer_destroy(&link->batch);
    buffer_destroy(&link->text);
    buffer_destroy(&link->error_line.text);
    reply_reader_destroy(&link->replies);
    *link = (Link){0};
}
