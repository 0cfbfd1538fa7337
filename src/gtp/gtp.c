#include "gtp/gtp.h"

#include "base/text.h"
#include "gtp/dispatch.h"
#include "gtp/inbox.h"

#include <inttypes.h>

enum { MOST_IDLE_REPLY = 64 << 10 }; /* a larger buffer is not kept for the next reply */

typedef enum {
    MODE_IDLE,
    MODE_AWAITING,  /* a task, whose end gives the reply, or the last lines of it */
    MODE_STREAMING, /* a reply that the next command closes */
    MODE_ENDED,
    MODE_FAILED,
} Mode;

struct Gtp {
    GtpSettings settings;
    Session *session;
    Inbox inbox;
    Output output;
    Mode mode;
    bool warned_of_return;

    /* The command being served. */
    CommandLine line;
    Call call;
    ArgumentWords words;
    Buffer reply;
    Error error;
    Finisher *finish;
};

/* Replies */

/* Input or output that was lost cannot be made good, so the conversation ends. */
static void check_memory(Gtp *gtp) {
    if (!gtp->reply.failed && !gtp->output.queue.buffer.failed && !gtp->inbox.bytes.buffer.failed)
        return;
    session_abandon(gtp->session);
    output_end_reports(&gtp->output);
    gtp->mode = MODE_FAILED;
    fail(&gtp->error, "out of memory");
}

static void write_reply(Gtp *gtp, bool success) {
    if (!success) {
        buffer_clear(&gtp->reply);
        text_add_clean(&gtp->reply, gtp->error.text); /* it may quote any bytes, cut anywhere */
        gtp->mode = gtp->settings.strict ? MODE_FAILED : MODE_IDLE;
    }
    if (!gtp->reply.failed) {
        output_open_reply(&gtp->output, success, gtp->line.id, buffer_text(&gtp->reply));
        if (gtp->mode != MODE_STREAMING)
            output_close_reply(&gtp->output);
    }
    check_memory(gtp);
    if (gtp->reply.capacity > MOST_IDLE_REPLY)
        buffer_destroy(&gtp->reply);
    if (gtp->mode == MODE_FAILED)
        fail_within(&gtp->error, "line %" PRIu64, gtp->inbox.due.number);
}

static void announce_output(Gtp *gtp) {
    check_memory(gtp);
    if (gtp->settings.on_output)
        gtp->settings.on_output(gtp->settings.context);
}

static void warn(const Gtp *gtp, const Error *cause) {
    if (gtp->settings.on_warning)
        gtp->settings.on_warning(gtp->settings.context, cause->text);
}

static void on_awaited_done(void *context, const Task *task) {
    Gtp *gtp = context;
    gtp->mode = MODE_IDLE;
    if (task->failed)
        gtp->error = task->error;
    bool success = !task->failed && gtp->finish(&gtp->call, task);
    if (!success || gtp->mode != MODE_AWAITING)
        write_reply(gtp, success);
    announce_output(gtp);
}

Listener call_await(Call *call, Finisher *finish) {
    call->gtp->mode = MODE_AWAITING;
    call->gtp->finish = finish;
    return (Listener){.on_done = on_awaited_done, .context = call->gtp};
}

void call_warn(Call *call, const char *text) {
    Error warning;
    fail(&warning, "warning: %s", text);
    warn(call->gtp, &warning);
}

void call_quit(Call *call) {
    call->gtp->mode = MODE_ENDED;
}

/* Streams */

static void on_stream_progress(void *context, const Progress *progress) {
    Gtp *gtp = context;
    output_take_report(&gtp->output, progress);
    announce_output(gtp);
}

/* The search has proved all its lines, or met a limit. The reply stays open, and quiet. */
static void on_stream_done(void *context, const Task *task) {
    Gtp *gtp = context;
    if (task->failed) {
        gtp->error = task->error;
        fail_within(&gtp->error, "cannot analyze");
        warn(gtp, &gtp->error);
    } else if (!gtp->output.reports.newest.length) {
        output_take_report(&gtp->output, &(Progress){.report = task->report});
    } else if (gtp->output.reports.unsent) {
        output_send_report(&gtp->output);
    }
    output_end_reports(&gtp->output);
    announce_output(gtp);
}

Listener call_stream(Call *call, Micros interval) {
    call->gtp->mode = MODE_STREAMING;
    call->gtp->output.reports.interval = interval;
    return (Listener){on_stream_progress, on_stream_done, call->gtp};
}

static void on_awaited_stream_done(void *context, const Task *task) {
    Gtp *gtp = context;
    if (task->failed) {
        on_awaited_done(gtp, task);
        return;
    }
    gtp->finish(&gtp->call, task);
    output_send_last_lines(&gtp->output, buffer_text(&gtp->reply));
    output_close_reply(&gtp->output);
    gtp->mode = MODE_IDLE;
    announce_output(gtp);
}

/* The reply opens with its first lines, so a task that cannot start can still fail. */
Listener call_await_streaming(Call *call, Micros interval, Finisher *finish) {
    Gtp *gtp = call->gtp;
    call_await(call, finish);
    gtp->output.reports = (Reports){.interval = interval, .unopened_id = gtp->line.id};
    return (Listener){on_stream_progress, on_awaited_stream_done, gtp};
}

static void close_stream(Gtp *gtp) {
    session_abandon(gtp->session);
    gtp->mode = MODE_IDLE;
    output_close_reply(&gtp->output);
}

/* Input */

/* Lines that have come act on the task at once, even while full output holds up their commands. */
static void heed_arrivals(Gtp *gtp) {
    if (gtp->mode == MODE_AWAITING && inbox_holds_stop(&gtp->inbox))
        session_stop(gtp->session);
    if (gtp->mode == MODE_STREAMING && (inbox_holds_command(&gtp->inbox) || gtp->inbox.ended))
        close_stream(gtp);
    check_memory(gtp);
}

/* Such a file is all one line, and a comment hides the rest of it without any error. A guest's
 * scripts are no concern of whoever runs the server. */
static void warn_of_return(Gtp *gtp) {
    if (gtp->warned_of_return || gtp->settings.session->confined)
        return;
    gtp->warned_of_return = true;
    fail(&gtp->error,
         "warning: line %" PRIu64 ": a carriage return alone does not end a line; "
         "save the script with LF or CRLF",
         gtp->inbox.due.number);
    warn(gtp, &gtp->error);
}

static void serve_line(Gtp *gtp) {
    if (gtp->line.has_inner_return)
        warn_of_return(gtp);
    if (line_is_blank(&gtp->line))
        return;
    buffer_clear(&gtp->reply);
    gtp->session->stop_pending = inbox_holds_stop(&gtp->inbox);
    bool success = dispatch(&gtp->call, &gtp->line, &gtp->words);
    if (!success || gtp->mode != MODE_AWAITING)
        write_reply(gtp, success);
    heed_arrivals(gtp);
}

GtpState gtp_serve(Gtp *gtp) {
    if (gtp_next_report(gtp) && clock_now() >= gtp_next_report(gtp)) {
        output_send_report(&gtp->output);
        announce_output(gtp);
    }
    if (gtp->mode == MODE_ENDED || gtp->mode == MODE_FAILED) {
        session_abandon(gtp->session); /* it may be pondering */
        return gtp->mode == MODE_ENDED ? GTP_ENDED : GTP_FAILED;
    }
    if (gtp->mode == MODE_AWAITING || output_is_full(&gtp->output))
        return GTP_WAITING;
    if (inbox_next(&gtp->inbox, &gtp->line))
        serve_line(gtp);
    else if (gtp->inbox.ended)
        gtp->mode = MODE_ENDED;
    else
        return GTP_WAITING;
    return GTP_READY;
}

size_t gtp_room(const Gtp *gtp) {
    size_t waiting = queue_length(&gtp->inbox.bytes);
    return gtp->inbox.ended || waiting > MAX_READ_AHEAD ? 0 : MAX_READ_AHEAD - waiting;
}

void gtp_receive(Gtp *gtp, const char *bytes, size_t count) {
    inbox_add(&gtp->inbox, bytes, count);
    heed_arrivals(gtp);
}

void gtp_end_input(Gtp *gtp) {
    inbox_end(&gtp->inbox);
    heed_arrivals(gtp);
}

void gtp_interrupt(Gtp *gtp) {
    inbox_add_stop(&gtp->inbox);
    heed_arrivals(gtp);
}

bool gtp_quit_is_coming(const Gtp *gtp) {
    return gtp->inbox.holds_quit;
}

Micros gtp_next_report(const Gtp *gtp) {
    return gtp->output.reports.due;
}

bool gtp_is_busy(const Gtp *gtp) {
    return gtp->mode == MODE_AWAITING || gtp->mode == MODE_STREAMING;
}

Session *gtp_session(Gtp *gtp) {
    return gtp->session;
}

Queue *gtp_output(Gtp *gtp) {
    return &gtp->output.queue;
}

const Error *gtp_failure(const Gtp *gtp) {
    return &gtp->error;
}

Gtp *gtp_create(Runner *runner, GtpSettings settings) {
    Gtp *gtp = calloc(1, sizeof *gtp);
    Session *session = gtp ? session_create(runner, settings.session, NULL) : NULL;
    if (!session) {
        free(gtp);
        return NULL;
    }
    gtp->settings = settings;
    gtp->session = session;
    gtp->output = (Output){.on_report = settings.on_report, .context = settings.context};
    gtp->call = (Call){.session = session,
                       .dialect = settings.dialect,
                       .reply = &gtp->reply,
                       .error = &gtp->error,
                       .gtp = gtp};
    return gtp;
}

void gtp_destroy(Gtp *gtp) {
    session_destroy(gtp->session);
    inbox_destroy(&gtp->inbox);
    output_destroy(&gtp->output);
    buffer_destroy(&gtp->words.text);
    buffer_destroy(&gtp->call.held_text);
    buffer_destroy(&gtp->reply);
    free(gtp);
}
