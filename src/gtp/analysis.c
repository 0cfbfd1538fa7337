#include "gtp/analysis.h"

#include "gtp/info.h"
#include "io/loop.h"

#include <stdio.h>

static void send_newest(Analysis *analysis) {
    analysis->unsent = false;
    if (analysis->interval)
        timer_start(analysis->timer, analysis->interval);
    analysis->send(analysis->context, &analysis->newest);
}

static void on_interval(evutil_socket_t unused, short what, void *analysis) {
    (void)unused, (void)what;
    send_newest(analysis);
}

static void on_report(void *context, const SearchReport *report) {
    Analysis *analysis = context;
    bool first = !analysis->newest.length;
    buffer_clear(&analysis->newest);
    info_write_report(&analysis->newest, report);
    analysis->unsent = true;
    if (first || !analysis->interval)
        send_newest(analysis);
}

/* The search has proved all its lines, or met a limit. The reply stays open, and quiet. */
static void on_done(void *context, const Task *task) {
    Analysis *analysis = context;
    if (task->failed)
        fprintf(stderr, "cannot analyze: %s\n", task->error.text);
    else if (!analysis->newest.length)
        on_report(analysis, &task->report);
    else if (analysis->unsent)
        send_newest(analysis);
    analysis_end(analysis);
}

bool analysis_init(Analysis *analysis, struct event_base *loop,
                   void (*send)(void *context, const Buffer *lines), void *context) {
    *analysis = (Analysis){.send = send, .context = context};
    analysis->timer = evtimer_new(loop, on_interval, analysis);
    return analysis->timer != NULL;
}

void analysis_destroy(Analysis *analysis) {
    event_discard(analysis->timer);
    buffer_destroy(&analysis->newest);
}

Listener analysis_begin(Analysis *analysis, Micros interval_or_0) {
    analysis->interval = interval_or_0;
    return (Listener){on_report, on_done, analysis};
}

void analysis_end(Analysis *analysis) {
    evtimer_del(analysis->timer);
    buffer_destroy(&analysis->newest);
}
