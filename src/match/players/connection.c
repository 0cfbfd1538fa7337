#include "match/players/connection.h"

#include "base/integer.h"
#include "io/address.h"
#include "match/players/launch.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long an engine that has closed its output may take to exit, so that we can say how. */
#define TIME_TO_EXIT (500 * MILLISECOND)

typedef struct {
    char text[121];
} CommandText;

/* The first command of the batch that has no reply yet. */
static CommandText awaited(const Connection *self) {
    const char *line = buffer_text(&self->batch);
    for (int skipped = 0; skipped < self->answered; skipped++)
        line += strcspn(line, "\n") + 1;
    CommandText command;
    snprintf(command.text, sizeof command.text, "%.*s", (int)strcspn(line, "\r\n"), line);
    return command;
}

static void note(const Connection *self, char mark, const char *text) {
    host_log(self->host, self->label, mark, text);
}

bool connection_is_busy(const Connection *connection) {
    return connection->answered < connection->asked;
}

static void respond(Connection *self, ResponseKind kind, Micros elapsed) {
    self->asked = self->answered = 0;
    buffer_clear(&self->batch);
    evtimer_del(self->timer);
    self->replied = kind == RESPONSE_OK;
    if (kind != RESPONSE_OK)
        note(self, '*', self->cause.text);
    Response response = {kind, buffer_text(&self->text), self->id, self->cause.text, elapsed};
    self->handler(self->context, &response);
}

static void add_clue(Connection *self, const char *source, const char *clue) {
    Error cause = self->cause;
    if (*clue)
        fail(&self->cause, "%s; %s: %s", cause.text, source, clue);
}

static void add_error_lines(Connection *self) {
    Buffer clue = {0};
    int kept = int_min(self->error_count, ERROR_LINES);
    for (int line = 0; line < kept; line++) {
        const char *gap = line == 1 && self->error_count > kept ? " ... " : line ? " | " : "";
        buffer_printf(&clue, "%s%s", gap, self->error_lines[line]);
    }
    add_clue(self, "its standard error ends", buffer_text(&clue));
    buffer_destroy(&clue);
}

static void respond_late(Connection *self, Micros elapsed) {
    fail(&self->cause, "gave no %sreply to \"%s\" within %g s",
         self->replies.inside ? "complete " : "", awaited(self).text, (double)self->limit / SECOND);
    add_clue(self, "outside any reply it wrote", self->last_chatter);
    respond(self, RESPONSE_LATE, elapsed);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Connection *self = context;
    Micros elapsed = host_now(self->host) - self->sent_at;
    if (self->broken) {
        add_error_lines(self);
        connection_close(self);
        respond(self, RESPONSE_DEAD, 0);
    } else if (elapsed > self->limit) {
        respond_late(self, elapsed);
    } else {
        timer_start(self->timer, self->limit - elapsed + MILLISECOND);
    }
}

/* True if this settles the batch. */
static bool take_reply(Connection *self, LineKind line_kind, ResponseKind *kind) {
    const ReplyReader *reply = &self->replies;
    if (line_kind == LINE_OVERFLOWS) {
        *kind = RESPONSE_TOO_LONG;
        fail(&self->cause, "wrote over %d KiB in reply to \"%s\"", MAX_REPLY_SIZE >> 10,
             awaited(self).text);
    } else if (!reply->success) {
        *kind = RESPONSE_REFUSED;
        fail(&self->cause, "refused \"%s\": %.300s", awaited(self).text, buffer_text(&reply->text));
    } else if (self->answered + 1 < self->asked) {
        self->answered++;
        return false;
    }
    buffer_clear(&self->text);
    buffer_add(&self->text, buffer_text(&reply->text));
    memcpy(self->id, reply->id, sizeof self->id);
    return true;
}

static void on_output(struct bufferevent *stream, void *context) {
    Connection *self = context;
    Micros elapsed = host_now(self->host) - self->sent_at;
    ResponseKind kind = RESPONSE_OK;
    bool settled = false;
    struct evbuffer *input = bufferevent_get_input(stream);
    for (LineKind line_kind; (line_kind = reply_read(&self->replies, input)) != LINE_NONE;) {
        const char *line = buffer_text(&self->replies.line.text);
        if (*line)
            note(self, '<', line);
        if (line_kind == LINE_PART)
            continue;
        if (line_kind != LINE_STRAY && connection_is_busy(self) && !settled)
            settled = take_reply(self, line_kind, &kind);
        else
            snprintf(self->last_chatter, CLUE_SIZE, "%s",
                     line_kind == LINE_STRAY ? line : "a reply to no command");
    }
    if (settled && elapsed > self->limit)
        respond_late(self, elapsed);
    else if (settled)
        respond(self, kind, elapsed);
}

static void keep_error_line(Connection *self, const char *line) {
    int count = self->replied ? 0 : int_min(self->error_count, ERROR_LINES);
    if (count == ERROR_LINES)
        memmove(self->error_lines[1], self->error_lines[2], (ERROR_LINES - 2) * CLUE_SIZE);
    snprintf(self->error_lines[int_min(count, ERROR_LINES - 1)], CLUE_SIZE, "%s", line);
    self->error_count = count + 1;
    self->replied = false;
}

static void on_errors(struct bufferevent *stream, void *context) {
    Connection *self = context;
    while (output_line_read(&self->error_line, bufferevent_get_input(stream))) {
        const char *line = buffer_text(&self->error_line.text);
        note(self, '!', line);
        if (*line)
            keep_error_line(self, line);
    }
}

/* At once: libevent itself would close the descriptor only at the loop's next turn. */
static void discard(struct bufferevent **stream) {
    if (!*stream)
        return;
    int descriptor = bufferevent_getfd(*stream);
    bufferevent_setfd(*stream, -1);
    bufferevent_free(*stream);
    close(descriptor);
    *stream = NULL;
}

/* The last line may lack its newline. */
static void end_errors(Connection *self) {
    struct evbuffer *rest = bufferevent_get_input(self->errors);
    evbuffer_unfreeze(rest, 0);
    if (evbuffer_get_length(rest))
        evbuffer_add(rest, "\n", 1);
    on_errors(self->errors, self);
    discard(&self->errors);
}

static void on_exited(evutil_socket_t lifeline, short what, void *context) {
    (void)lifeline, (void)what;
    Connection *self = context;
    process_wait(&self->process, &self->cause);
    self->exited = true;
    if (!self->errors)
        timer_start(self->timer, 0);
}

/* `cause` stands unless the process's exit soon gives a better one. */
static void break_off(Connection *self) {
    self->broken = true;
    if (self->output)
        bufferevent_disable(self->output, EV_READ | EV_WRITE);
    if (self->process.supervisor)
        self->exit_watch =
            event_new(self->host->loop, self->process.lifeline, EV_READ, on_exited, self);
    timer_start(self->timer,
                self->exit_watch && !event_add(self->exit_watch, NULL) ? TIME_TO_EXIT : 0);
}

/* `errno` is why the address before failed. Commands that wait in the stream stay there. */
static bool connect_to_next(Connection *self) {
    while (self->next_address) {
        const struct addrinfo *address = self->next_address;
        self->next_address = address->ai_next;
        int failed = bufferevent_getfd(self->output);
        bufferevent_setfd(self->output, -1);
        close(failed);
        if (!bufferevent_socket_connect(self->output, address->ai_addr, (int)address->ai_addrlen))
            return true;
    }
    return fail(&self->cause, "cannot connect: %s", strerror(errno));
}

static void forget_addresses(Connection *self) {
    if (self->addresses)
        freeaddrinfo(self->addresses);
    self->addresses = NULL;
}

static void on_event(struct bufferevent *stream, short what, void *context) {
    Connection *self = context;
    if (what & BEV_EVENT_CONNECTED) {
        setsockopt(bufferevent_getfd(stream), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        forget_addresses(self);
        bufferevent_enable(stream, EV_READ | EV_WRITE);
    } else if (self->addresses) {
        if (!connect_to_next(self))
            break_off(self);
    } else if (stream == self->errors) {
        end_errors(self);
        if (self->exited)
            timer_start(self->timer, 0);
    } else if (!self->broken) {
        const char *pipe = stream == self->input ? "its input" : "its output";
        fail(&self->cause, "closed %s", self->process.supervisor ? pipe : "the connection");
        break_off(self);
    }
}

/* It takes the descriptor, and reads it if there is a `reader`. */
static struct bufferevent *stream_on(Connection *self, int descriptor, bufferevent_data_cb reader) {
    struct bufferevent *stream = bufferevent_socket_new(self->host->loop, descriptor, 0);
    if (!stream) {
        close(descriptor);
        return NULL;
    }
    bufferevent_setcb(stream, reader, NULL, on_event, self);
    if (reader && descriptor >= 0)
        bufferevent_enable(stream, EV_READ);
    return stream;
}

static bool start_program(Connection *self, const EngineSettings *engine) {
    int pipes[STANDARD_STREAMS];
    bool launched = launch(engine, &self->process, pipes, &self->cause);
    self->input = stream_on(self, pipes[STDIN_FILENO], NULL);
    self->output = stream_on(self, pipes[STDOUT_FILENO], on_output);
    if (pipes[STDERR_FILENO] >= 0)
        self->errors = stream_on(self, pipes[STDERR_FILENO], on_errors);
    return launched && ((self->input && self->output) || fail(&self->cause, "out of memory"));
}

static bool call_server(Connection *self, const char *address) {
    self->output = stream_on(self, -1, on_output);
    self->next_address = self->addresses = address_resolve(address, &self->cause);
    return self->addresses &&
           (self->output ? connect_to_next(self) : fail(&self->cause, "out of memory"));
}

void connection_rename(Connection *connection, const char *name) {
    snprintf(connection->label, sizeof connection->label, "%s#%d", name, connection->number);
}

bool connection_open(Connection *connection, Host *host, const EngineSettings *engine,
                     ResponseHandler *handler, void *context) {
    connection_destroy(connection);
    *connection = (Connection){host, handler, context, .number = ++host->connections_made};
    connection->timer = evtimer_new(host->loop, on_timer, connection);
    if (!connection->timer)
        return false;
    connection->open = true;
    connection_rename(connection, *engine->name ? engine->name : "engine");
    note(connection, '*', engine_location(engine));
    if (engine->command ? !start_program(connection, engine)
                        : !call_server(connection, engine->address))
        break_off(connection);
    return true;
}

void connection_add(Connection *connection, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *command = NULL;
    if (vasprintf(&command, format, arguments) >= 0) {
        buffer_printf(&connection->batch, "%s\n", command);
        free(command);
    }
    va_end(arguments);
    connection->asked++;
}

/* A batch nearly always goes in one write, which need not wait for a turn of the loop. */
static void write_batch(Connection *self) {
    struct bufferevent *stream = self->input ? self->input : self->output;
    const Buffer *batch = &self->batch;
    bool waits = self->addresses || evbuffer_get_length(bufferevent_get_output(stream));
    ssize_t count = waits ? 0 : write(bufferevent_getfd(stream), batch->data, batch->length);
    size_t written = count > 0 ? (size_t)count : 0;
    if (written < batch->length)
        bufferevent_write(stream, batch->data + written, batch->length - written);
}

void connection_send(Connection *connection, Micros limit) {
    if (connection->batch.length)
        note(connection, '>', connection->batch.data);
    connection->limit = limit;
    connection->sent_at = host_now(connection->host);
    if (connection->broken)
        return;
    timer_start(connection->timer, limit);
    if (connection->batch.length)
        write_batch(connection);
}

void connection_await_exit(Connection *connection, bool end_input, Micros limit) {
    if (end_input && connection->input)
        discard(&connection->input);
    else if (end_input)
        shutdown(bufferevent_getfd(connection->output), SHUT_WR);
    connection->asked = 1;
    connection_send(connection, limit);
}

void connection_close(Connection *connection) {
    if (!connection->open)
        return;
    connection->open = false;
    connection->asked = connection->answered = 0;
    evtimer_del(connection->timer);
    event_discard(connection->exit_watch);
    discard(&connection->input);
    discard(&connection->output);
    discard(&connection->errors);
    forget_addresses(connection);
    if (connection->process.supervisor)
        host_dismiss(connection->host, &connection->process);
}

void connection_quit(Connection *connection) {
    if (connection->open && !connection->broken) {
        /* Replies that are still due, as to a game's last turn, no longer matter. */
        buffer_clear(&connection->batch);
        connection_add(connection, "quit");
        connection_send(connection, 0);
        if (connection->process.supervisor)
            process_grant_grace(&connection->process);
    }
    connection_close(connection);
}

void connection_destroy(Connection *connection) {
    connection_close(connection);
    event_discard(connection->timer);
    buffer_destroy(&connection->batch);
    buffer_destroy(&connection->text);
    buffer_destroy(&connection->error_line.text);
    reply_reader_destroy(&connection->replies);
    *connection = (Connection){0};
}
