/* What a conversation has to send: framed replies, and a stream's reports at their pace. */
#ifndef TZAAR_GTP_OUTPUT_H
#define TZAAR_GTP_OUTPUT_H

#include "base/queue.h"
#include "engine/task.h"

enum { MAX_UNREAD_OUTPUT = 1 << 20 };

/* The first and the last report go out at once. Between them goes either each as it comes, or the
 * newest at every interval. */
typedef struct {
    Micros interval, due; /* 0 for none */
    Buffer newest;
    bool unsent;
    const char *unopened_id; /* if the reply is to be opened with the first report; or null */
} Reports;

typedef struct {
    Queue queue;
    Reports reports;
    void (*on_report)(void *context, const char *lines); /* takes a stream's lines, if it is set */
    void *context;
} Output;

void output_destroy(Output *output);
bool output_is_full(const Output *output);

/* "=ID TEXT" and a newline, less any empty line in the text, since that is what ends a reply. */
void output_open_reply(Output *output, bool success, const char *id, const char *text);

/* The empty line. It also ends any reports. */
void output_close_reply(Output *output);

/* Sends it now, or at the end of the interval. */
void output_take_report(Output *output, const Progress *progress);

/* Sends the newest report, unless the output is full. */
void output_send_report(Output *output);

/* Sends them even if the output is full, unless they only repeat the last report. */
void output_send_last_lines(Output *output, const char *lines);
void output_end_reports(Output *output);

#endif
