#include "io/channel.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A time slice is short, since a thousand clients may each want one before another's quick command.
 */
enum { READ_BYTES = 16 << 10, REMOTE_READ_BYTES = 2 << 10, WRITES_PER_SLICE = 16 };
#define TIME_SLICE (MILLISECOND / 25)

/* After a command that was slow, its client queues for its slices for many times as long. */
#define SLOW_TIME MILLISECOND
enum { SLOW_PENALTY = 1000 };

/* No event tells of a closed output that nothing is being written to, so a search looks. */
#define OUTPUT_CHECK_INTERVAL (20 * MILLISECOND)

struct Channel {
    ChannelSettings settings;
    Reactor *reactor;
    Gtp *gtp;
    char first_bytes[sizeof "OPTIONS "];
    size_t first_count;
    bool is_browser;
    bool input_waits;
    DeferredCall next_slice;
    Micros queues_until;
    struct event *readable;
    struct event *writable;
    struct event *resume;
    struct event *output_check;
    bool broken; /* a descriptor has failed */
    Error cause;
};

static void end(Channel *channel, const Error *failure) {
    event_del(channel->readable);
    event_del(channel->writable);
    event_del(channel->resume);
    event_del(channel->output_check);
    reactor_cancel(channel->reactor, &channel->next_slice);
    session_abandon(gtp_session(channel->gtp));
    if (!failure && channel->broken)
        failure = &channel->cause;
    channel->settings.on_end(channel->settings.context, failure);
}

static int output_state(const Channel *channel) {
    struct pollfd output = {.fd = channel->settings.output, .events = POLLOUT};
    return poll(&output, 1, 0) > 0 ? output.revents : 0;
}

/* After a failed read or write. A controller that has gone is no trouble, but a full disk is. */
static bool may_retry(Channel *channel, const char *attempt) {
    if (errno == EAGAIN || errno == EINTR)
        return true;
    if (errno != EPIPE && errno != ECONNRESET && !channel->settings.remote) {
        channel->broken = true;
        fail(&channel->cause, "cannot %s: %s", attempt, strerror(errno));
    }
    return false;
}

/* A writable descriptor takes PIPE_BUF bytes without blocking. False if the output is closed. */
static bool flush(Channel *channel) {
    Queue *output = gtp_output(channel->gtp);
    for (int i = 0; i < WRITES_PER_SLICE && queue_length(output) && output_state(channel); i++) {
        size_t count = queue_length(output) < PIPE_BUF ? queue_length(output) : PIPE_BUF;
        ssize_t written = write(channel->settings.output, queue_bytes(output), count);
        if (written < 0)
            return may_retry(channel, "write the replies");
        queue_drop(output, (size_t)written);
    }
    return true;
}

static void watch(struct event *event, bool wanted) {
    if (wanted)
        event_add(event, NULL);
    else
        event_del(event);
}

/* Any web page can make a browser send lines of its choosing to a local port, as the body of a
 * request. The first bytes tell, however they are split, before even one line is complete. */
static bool is_from_browser(Channel *channel, const char *bytes, size_t count) {
    /* HTTP's methods (a browser sends any other only after an OPTIONS), and a TLS handshake. */
    static const char *const openings[] = {"GET ",     "POST ",  "HEAD ",    "PUT ",
                                           "DELETE ",  "PATCH ", "OPTIONS ", "TRACE ",
                                           "CONNECT ", "PRI ",   "\x16\x03"};
    for (size_t i = 0; i < count && channel->first_count < sizeof channel->first_bytes - 1; i++)
        channel->first_bytes[channel->first_count++] = bytes[i];
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (!strncmp(channel->first_bytes, openings[i], strlen(openings[i])))
            return true;
    return false;
}

/* False if nothing came. */
static bool read_input(Channel *channel) {
    char bytes[READ_BYTES];
    bool remote = channel->settings.remote;
    size_t most = remote ? REMOTE_READ_BYTES : READ_BYTES;
    size_t room = gtp_room(channel->gtp);
    channel->input_waits = false;
    if (!room || channel->is_browser)
        return false;
    ssize_t count = read(channel->settings.input, bytes, room < most ? room : most);
    if (count > 0 && remote && is_from_browser(channel, bytes, (size_t)count)) {
        channel->is_browser = true;
    } else if (count > 0) {
        gtp_receive(channel->gtp, bytes, (size_t)count);
    } else if (count == 0 || !may_retry(channel, "read the commands")) {
        gtp_end_input(channel->gtp);
        if (remote && !gtp_quit_is_coming(channel->gtp))
            gtp_interrupt(channel->gtp);
    }
    return count > 0;
}

static GtpState serve_for_a_slice(Channel *channel) {
    Micros began = clock_now();
    Micros spent = 0;
    GtpState state = GTP_READY;
    for (; state == GTP_READY && spent < TIME_SLICE; spent = clock_now() - began)
        state = gtp_serve(channel->gtp);
    if (spent > SLOW_TIME)
        channel->queues_until = began + spent * SLOW_PENALTY;
    return state;
}

/* Sends what it can, and decides what to wait for. */
static void end_slice(Channel *channel, GtpState state) {
    const Queue *output = gtp_output(channel->gtp);
    bool was_full = queue_length(output) >= MAX_UNREAD_OUTPUT;
    bool open = flush(channel);
    size_t unsent = queue_length(output);
    bool over = state == GTP_ENDED || state == GTP_FAILED;
    if (!open || (over && !unsent)) {
        end(channel, state == GTP_FAILED ? gtp_failure(channel->gtp) : NULL);
        return;
    }
    watch(channel->readable, !over && gtp_room(channel->gtp));
    watch(channel->writable, unsent);
    if (state == GTP_READY || (was_full && unsent < MAX_UNREAD_OUTPUT))
        reactor_defer(channel->reactor, &channel->next_slice);
    else if (gtp_next_report(channel->gtp))
        timer_start(channel->resume, gtp_next_report(channel->gtp) - clock_now());
    if (gtp_session(channel->gtp)->task && !evtimer_pending(channel->output_check, NULL))
        timer_start(channel->output_check, OUTPUT_CHECK_INTERVAL);
}

static void run_slice(void *context) {
    Channel *channel = context;
    if (channel->input_waits)
        read_input(channel);
    end_slice(channel, channel->is_browser ? GTP_ENDED : serve_for_a_slice(channel));
}

/* A client that has kept up is served at once. One with commands waiting queues for its slice. */
static bool must_queue(const Channel *channel) {
    return gtp_room(channel->gtp) < MAX_READ_AHEAD || clock_now() < channel->queues_until;
}

/* A search's reply goes out at once in either case. */
static void on_resume(evutil_socket_t unused, short what, void *channel) {
    (void)unused, (void)what;
    if (must_queue(channel))
        end_slice(channel, GTP_READY);
    else
        run_slice(channel);
}

/* Not at once: the search that calls this is still on the stack. */
static void resume_soon(void *context) {
    Channel *channel = context;
    timer_start(channel->resume, 0);
}

static void on_output_check(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Channel *channel = context;
    if (output_state(channel) & (POLLERR | POLLHUP))
        end(channel, NULL);
    else if (gtp_session(channel->gtp)->task)
        timer_start(channel->output_check, OUTPUT_CHECK_INTERVAL);
}

static void postpone(Channel *channel, struct event *event) {
    event_del(event);
    reactor_defer(channel->reactor, &channel->next_slice);
}

static void on_readable(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Channel *channel = context;
    channel->input_waits = true;
    if (must_queue(channel))
        postpone(channel, channel->readable);
    else
        run_slice(channel);
}

static void on_writable(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Channel *channel = context;
    postpone(channel, channel->writable);
}

void channel_wind_up(Channel *channel) {
    for (int taken = 0; taken < READ_BYTES && read_input(channel);)
        taken += REMOTE_READ_BYTES;
    gtp_end_input(channel->gtp);
    gtp_interrupt(channel->gtp);
    event_del(channel->readable);
    resume_soon(channel);
}

static void print_warning(void *unused, const char *text) {
    (void)unused;
    fprintf(stderr, "%s\n", text);
}

static bool assemble(Channel *channel) {
    struct event_base *loop = channel->reactor->loop;
    const ChannelSettings *settings = &channel->settings;
    channel->gtp = gtp_create(channel->reactor->pool, (GtpSettings){.session = settings->session,
                                                                    .dialect = settings->dialect,
                                                                    .strict = settings->strict,
                                                                    .on_output = resume_soon,
                                                                    .on_warning = print_warning,
                                                                    .context = channel});
    channel->readable =
        event_new(loop, settings->input, EV_READ | EV_PERSIST, on_readable, channel);
    channel->writable =
        event_new(loop, settings->output, EV_WRITE | EV_PERSIST, on_writable, channel);
    channel->resume = evtimer_new(loop, on_resume, channel);
    channel->output_check = evtimer_new(loop, on_output_check, channel);
    return channel->gtp && channel->readable && channel->writable && channel->resume &&
           channel->output_check && event_add(channel->readable, NULL) == 0;
}

Channel *channel_create(Reactor *reactor, ChannelSettings settings, Error *error) {
    Channel *channel = calloc(1, sizeof *channel);
    if (channel) {
        *channel = (Channel){.settings = settings,
                             .reactor = reactor,
                             .next_slice = {.run = run_slice, .context = channel}};
        if (assemble(channel))
            return channel;
        channel_destroy(channel);
    }
    fail(error, "out of memory");
    return NULL;
}

void channel_destroy(Channel *channel) {
    reactor_cancel(channel->reactor, &channel->next_slice);
    event_discard(channel->readable);
    event_discard(channel->writable);
    event_discard(channel->resume);
    event_discard(channel->output_check);
    if (channel->gtp)
        gtp_destroy(channel->gtp);
    free(channel);
}
