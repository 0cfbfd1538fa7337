#include "gtp/gtp.h"

#include "base/text.h"
#include "gtp/analysis.h"
#include "gtp/dispatch.h"
#include "gtp/inbox.h"
#include "gtp/reply.h"

#include <inttypes.h>

/* Few enough that a flood of commands does not hold up a server's other clients. */
enum { LINES_PER_SERVING = 32 };

typedef enum {
    MODE_IDLE,
    MODE_AWAITING,  /* a search, whose end gives the reply */
    MODE_STREAMING, /* a reply that the next command closes */
    MODE_ENDED,
    MODE_FAILED,
} Mode;

struct Gtp {
    GtpSettings settings;
    Session *session;
    Inbox inbox;
    struct evbuffer *output;
    Mode mode;

    /* The command being served. */
    CommandLine line;
    Call call;
    ArgumentWords words;
    Buffer reply;
    Error error;
    Finisher *finish;
    Analysis analysis;
};

static bool output_is_full(const Gtp *gtp) {
    return evbuffer_get_length(gtp->output) >= MAX_UNREAD_OUTPUT;
}

/* Input or output that was lost cannot be made good, so the conversation ends. */
static void check_memory(Gtp *gtp, bool sufficed) {
    if (sufficed)
        return;
    session_abandon(gtp->session);
    analysis_end(&gtp->analysis);
    gtp->mode = MODE_FAILED;
    fail(&gtp->error, "out of memory");
}

static void write_reply(Gtp *gtp, bool success) {
    if (!success) {
        buffer_clear(&gtp->reply);
        text_add_clean(&gtp->reply, gtp->error.text); /* it may quote any bytes, cut anywhere */
        gtp->mode = gtp->settings.strict ? MODE_FAILED : MODE_IDLE;
    }
    const char *text = buffer_text(&gtp->reply);
    check_memory(gtp, !gtp->reply.failed && reply_open(gtp->output, success, gtp->line.id, text) &&
                          (gtp->mode == MODE_STREAMING || reply_close(gtp->output)));
    if (gtp->mode == MODE_FAILED)
        fail_within(&gtp->error, "line %" PRIu64, gtp->inbox.due.number);
}

static void announce_output(const Gtp *gtp) {
    if (gtp->settings.on_output)
        gtp->settings.on_output(gtp->settings.context);
}

static void on_search_done(void *context, const Task *task) {
    Gtp *gtp = context;
    gtp->mode = MODE_IDLE;
    if (task->failed)
        gtp->error = task->error;
    bool success = !task->failed && gtp->finish(&gtp->call, task);
    if (!success || gtp->mode != MODE_AWAITING)
        write_reply(gtp, success);
    announce_output(gtp);
}

static void send_report(void *context, const Buffer *lines) {
    Gtp *gtp = context;
    if (output_is_full(gtp) || lines->failed)
        return;
    evbuffer_add(gtp->output, lines->data, lines->length); /* if it fails, the report is dropped */
    announce_output(gtp);
}

Listener call_await(Call *call, Finisher *finish) {
    call->gtp->mode = MODE_AWAITING;
    call->gtp->finish = finish;
    return (Listener){.on_done = on_search_done, .context = call->gtp};
}

Listener call_stream(Call *call, Micros interval) {
    call->gtp->mode = MODE_STREAMING;
    return analysis_begin(&call->gtp->analysis, interval);
}

void call_quit(Call *call) {
    call->gtp->mode = MODE_ENDED;
}

static void close_stream(Gtp *gtp) {
    if (gtp->mode != MODE_STREAMING)
        return;
    session_abandon(gtp->session);
    analysis_end(&gtp->analysis);
    gtp->mode = MODE_IDLE;
    check_memory(gtp, reply_close(gtp->output));
}

/* Such a file is all one line, and a comment hides the rest of it without any error. */
static void warn_of_return(Gtp *gtp) {
    if (gtp->settings.warnings)
        fprintf(gtp->settings.warnings,
                "warning: line %" PRIu64 ": a carriage return alone does not end a line; "
                "save the script with LF or CRLF\n",
                gtp->inbox.due.number);
    gtp->settings.warnings = NULL; /* once is enough */
}

static void serve_line(Gtp *gtp) {
    if (gtp->line.has_inner_return)
        warn_of_return(gtp);
    bool blank = line_is_blank(&gtp->line);
    if (!blank || gtp->line.is_interrupt)
        close_stream(gtp);
    if (blank || gtp->mode != MODE_IDLE)
        return;
    buffer_clear(&gtp->reply);
    gtp->session->hurried = inbox_holds_stop(&gtp->inbox);
    const Command *command = command_find(gtp->call.dialect, gtp->line.name);
    bool success = dispatch(&gtp->call, command, &gtp->line, &gtp->words);
    if (!success || gtp->mode != MODE_AWAITING)
        write_reply(gtp, success);
}

/* While output is full no command runs, but one that has come still ends the analysis. */
static void heed_arrivals(Gtp *gtp) {
    if (gtp->mode == MODE_AWAITING && inbox_holds_stop(&gtp->inbox))
        session_stop(gtp->session);
    if (output_is_full(gtp) && inbox_holds_command(&gtp->inbox))
        close_stream(gtp);
}

GtpState gtp_serve(Gtp *gtp) {
    for (int served = 0; gtp->mode != MODE_ENDED && gtp->mode != MODE_FAILED; served++) {
        if (gtp->mode == MODE_AWAITING || output_is_full(gtp))
            return GTP_WAITING;
        if (served == LINES_PER_SERVING)
            return GTP_READY;
        if (inbox_next(&gtp->inbox, &gtp->line)) {
            serve_line(gtp);
        } else if (gtp->inbox.ended) {
            close_stream(gtp);
            gtp->mode = gtp->mode == MODE_IDLE ? MODE_ENDED : gtp->mode;
        } else {
            return GTP_WAITING;
        }
    }
    session_abandon(gtp->session); /* it may be pondering */
    return gtp->mode == MODE_ENDED ? GTP_ENDED : GTP_FAILED;
}

size_t gtp_room(const Gtp *gtp) {
    size_t waiting = evbuffer_get_length(gtp->inbox.bytes);
    return gtp->inbox.ended || waiting > MAX_READ_AHEAD ? 0 : MAX_READ_AHEAD - waiting;
}

void gtp_receive(Gtp *gtp, const char *bytes, size_t count) {
    check_memory(gtp, inbox_add(&gtp->inbox, bytes, count));
    heed_arrivals(gtp);
}

void gtp_end_input(Gtp *gtp) {
    check_memory(gtp, inbox_end(&gtp->inbox));
    heed_arrivals(gtp);
}

void gtp_interrupt(Gtp *gtp) {
    inbox_add_stop(&gtp->inbox);
    heed_arrivals(gtp);
}

bool gtp_quit_is_coming(const Gtp *gtp) {
    return gtp->inbox.holds_quit;
}

struct evbuffer *gtp_output(Gtp *gtp) {
    return gtp->output;
}

const char *gtp_failure(const Gtp *gtp) {
    return gtp->error.text;
}

Gtp *gtp_create(struct event_base *loop, Session *session, GtpSettings settings) {
    Gtp *gtp = calloc(1, sizeof *gtp);
    if (!gtp)
        return NULL;
    gtp->settings = settings;
    gtp->session = session;
    gtp->call = (Call){.session = session,
                       .dialect = settings.dialect,
                       .reply = &gtp->reply,
                       .error = &gtp->error,
                       .gtp = gtp};
    gtp->output = evbuffer_new();
    if (gtp->output && inbox_init(&gtp->inbox) &&
        analysis_init(&gtp->analysis, loop, send_report, gtp))
        return gtp;
    gtp_destroy(gtp);
    return NULL;
}

void gtp_destroy(Gtp *gtp) {
    session_abandon(gtp->session);
    analysis_destroy(&gtp->analysis);
    inbox_destroy(&gtp->inbox);
    if (gtp->output)
        evbuffer_free(gtp->output);
    buffer_destroy(&gtp->words.text);
    buffer_destroy(&gtp->reply);
    free(gtp);
}
