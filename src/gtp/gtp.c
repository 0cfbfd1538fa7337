#include "gtp/gtp.h"

#include "base/text.h"
#include "gtp/dispatch.h"
#include "gtp/inbox.h"
#include "gtp/info.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_IDLE_REPLY = 64 << 10 }; /* a larger buffer is not kept for the next reply */

typedef enum {
    MODE_IDLE,
    MODE_AWAITING,  /* a task, whose end gives the reply, or the last lines of it */
    MODE_STREAMING, /* a reply that the next command closes */
    MODE_ENDED,
    MODE_FAILED,
} Mode;

/* The first and the last report go out at once. Between them goes either each as it comes, or the
 * newest at every interval. */
typedef struct {
    Micros interval, due; /* 0 for none */
    Buffer newest;
    bool unsent;
    bool opened; /* an awaited reply's first line is out */
} Reports;

struct Gtp {
    GtpSettings settings;
    Session *session;
    Inbox inbox;
    Queue output;
    Mode mode;
    bool warned_of_return;

    /* The command being served. */
    CommandLine line;
    Call call;
    ArgumentWords words;
    Buffer reply;
    Error error;
    Finisher *finish;
    Reports reports;
};

/* Replies */

static bool output_is_full(const Gtp *gtp) {
    return queue_length(&gtp->output) >= MAX_UNREAD_OUTPUT;
}

static void end_reports(Gtp *gtp) {
    buffer_destroy(&gtp->reports.newest);
    gtp->reports = (Reports){0};
}

/* Input or output that was lost cannot be made good, so the conversation ends. */
static void check_memory(Gtp *gtp) {
    if (!gtp->reply.failed && !gtp->output.buffer.failed && !gtp->inbox.bytes.buffer.failed)
        return;
    session_abandon(gtp->session);
    end_reports(gtp);
    gtp->mode = MODE_FAILED;
    fail(&gtp->error, "out of memory");
}

/* "=ID TEXT" and a newline, less any empty line in the text, since that is what ends a reply. */
static void open_reply(Buffer *output, bool success, const char *id, const char *text) {
    buffer_add_char(output, success ? '=' : '?');
    buffer_add(output, id);
    buffer_add(output, *text ? " " : "");
    do {
        size_t length = strcspn(text, "\n");
        buffer_append(output, text, length);
        buffer_add_char(output, '\n');
        text += length + strspn(text + length, "\n");
    } while (*text);
}

static void write_reply(Gtp *gtp, bool success) {
    if (!success) {
        buffer_clear(&gtp->reply);
        text_add_clean(&gtp->reply, gtp->error.text); /* it may quote any bytes, cut anywhere */
        gtp->mode = gtp->settings.strict ? MODE_FAILED : MODE_IDLE;
        end_reports(gtp);
    }
    if (!gtp->reply.failed) {
        open_reply(&gtp->output.buffer, success, gtp->line.id, buffer_text(&gtp->reply));
        if (gtp->mode != MODE_STREAMING)
            buffer_add_char(&gtp->output.buffer, '\n');
    }
    check_memory(gtp);
    if (gtp->reply.capacity > MOST_IDLE_REPLY)
        buffer_destroy(&gtp->reply);
    if (gtp->mode == MODE_FAILED)
        fail_within(&gtp->error, "line %" PRIu64, gtp->inbox.due.number);
}

static void announce_output(const Gtp *gtp) {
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

/* An awaited stream opens with its first lines, so that a task that cannot start can still fail. */
static void send_lines(Gtp *gtp, const Buffer *lines) {
    if (gtp->mode == MODE_AWAITING && !gtp->reports.opened)
        open_reply(&gtp->output.buffer, true, gtp->line.id, "");
    gtp->reports.opened = true;
    if (gtp->settings.on_report)
        gtp->settings.on_report(gtp->settings.context, buffer_text(lines));
    else
        buffer_add(&gtp->output.buffer, buffer_text(lines));
}

static void send_report(Gtp *gtp) {
    Reports *reports = &gtp->reports;
    reports->due = reports->interval ? clock_now() + reports->interval : 0;
    if (reports->newest.failed || output_is_full(gtp))
        return;
    reports->unsent = false;
    send_lines(gtp, &reports->newest);
    check_memory(gtp);
    announce_output(gtp);
}

static void on_stream_progress(void *context, const Progress *progress) {
    Gtp *gtp = context;
    buffer_clear(&gtp->reports.newest);
    info_write_progress(&gtp->reports.newest, progress);
    gtp->reports.unsent = true;
    if (!gtp->reports.due)
        send_report(gtp);
}

/* The search has proved all its lines, or met a limit. The reply stays open, and quiet. */
static void on_stream_done(void *context, const Task *task) {
    Gtp *gtp = context;
    if (task->failed) {
        gtp->error = task->error;
        fail_within(&gtp->error, "cannot analyze");
        warn(gtp, &gtp->error);
    } else if (!gtp->reports.newest.length) {
        on_stream_progress(gtp, &(Progress){.report = task->report});
    } else if (gtp->reports.unsent) {
        send_report(gtp);
    }
    end_reports(gtp);
}

Listener call_stream(Call *call, Micros interval) {
    call->gtp->mode = MODE_STREAMING;
    call->gtp->reports.interval = interval;
    return (Listener){on_stream_progress, on_stream_done, call->gtp};
}

/* The last lines go out even if the output is full, unless they are the last report again. */
static void on_awaited_stream_done(void *context, const Task *task) {
    Gtp *gtp = context;
    const Reports *reports = &gtp->reports;
    if (task->failed) {
        on_awaited_done(gtp, task);
        return;
    }
    gtp->finish(&gtp->call, task);
    if (reports->unsent || strcmp(buffer_text(&gtp->reply), buffer_text(&reports->newest)) != 0)
        send_lines(gtp, &gtp->reply);
    buffer_add_char(&gtp->output.buffer, '\n');
    end_reports(gtp);
    gtp->mode = MODE_IDLE;
    check_memory(gtp);
    announce_output(gtp);
}

Listener call_await_streaming(Call *call, Micros interval, Finisher *finish) {
    call_await(call, finish);
    call->gtp->reports.interval = interval;
    return (Listener){on_stream_progress, on_awaited_stream_done, call->gtp};
}

static void close_stream(Gtp *gtp) {
    session_abandon(gtp->session);
    end_reports(gtp);
    gtp->mode = MODE_IDLE;
    buffer_add_char(&gtp->output.buffer, '\n');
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
    if (gtp->reports.due && clock_now() >= gtp->reports.due)
        send_report(gtp);
    if (gtp->mode == MODE_ENDED || gtp->mode == MODE_FAILED) {
        session_abandon(gtp->session); /* it may be pondering */
        return gtp->mode == MODE_ENDED ? GTP_ENDED : GTP_FAILED;
    }
    if (gtp->mode == MODE_AWAITING || output_is_full(gtp))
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
    return gtp->reports.due;
}

bool gtp_is_streaming(const Gtp *gtp) {
    return gtp->mode == MODE_STREAMING;
}

bool gtp_is_busy(const Gtp *gtp) {
    return gtp->mode == MODE_AWAITING || gtp->mode == MODE_STREAMING;
}

Session *gtp_session(Gtp *gtp) {
    return gtp->session;
}

Queue *gtp_output(Gtp *gtp) {
    return &gtp->output;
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
    gtp->call = (Call){.session = session,
                       .dialect = settings.dialect,
                       .reply = &gtp->reply,
                       .error = &gtp->error,
                       .gtp = gtp};
    return gtp;
}

void gtp_destroy(Gtp *gtp) {
    session_destroy(gtp->session);
    end_reports(gtp);
    inbox_destroy(&gtp->inbox);
    buffer_destroy(&gtp->output.buffer);
    buffer_destroy(&gtp->words.text);
    buffer_destroy(&gtp->call.held_text);
    buffer_destroy(&gtp->reply);
    free(gtp);
}
