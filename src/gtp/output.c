#include "gtp/output.h"

#include "gtp/info.h"

#include <string.h>

void output_destroy(Output *output) {
    output_end_reports(output);
    buffer_destroy(&output->queue.buffer);
}

bool output_is_full(const Output *output) {
    return queue_length(&output->queue) >= MAX_UNREAD_OUTPUT;
}

void output_open_reply(Output *output, bool success, const char *id, const char *text) {
    Buffer *bytes = &output->queue.buffer;
    buffer_add_char(bytes, success ? '=' : '?');
    buffer_add(bytes, id);
    buffer_add(bytes, *text ? " " : "");
    do {
        size_t length = strcspn(text, "\n");
        buffer_append(bytes, text, length);
        buffer_add_char(bytes, '\n');
        text += length + strspn(text + length, "\n");
    } while (*text);
}

void output_close_reply(Output *output) {
    buffer_add_char(&output->queue.buffer, '\n');
    output_end_reports(output);
}

static void send_lines(Output *output, const char *lines) {
    if (output->reports.unopened_id)
        output_open_reply(output, true, output->reports.unopened_id, "");
    output->reports.unopened_id = NULL;
    if (output->on_report)
        output->on_report(output->context, lines);
    else
        buffer_add(&output->queue.buffer, lines);
}

void output_send_report(Output *output) {
    Reports *reports = &output->reports;
    reports->due = reports->interval ? clock_now() + reports->interval : 0;
    if (reports->newest.failed || output_is_full(output))
        return;
    reports->unsent = false;
    send_lines(output, buffer_text(&reports->newest));
}

void output_take_report(Output *output, const Progress *progress) {
    buffer_clear(&output->reports.newest);
    info_write_progress(&output->reports.newest, progress);
    output->reports.unsent = true;
    if (!output->reports.due)
        output_send_report(output);
}

void output_send_last_lines(Output *output, const char *lines) {
    if (output->reports.unsent || strcmp(lines, buffer_text(&output->reports.newest)) != 0)
        send_lines(output, lines);
}

void output_end_reports(Output *output) {
    buffer_destroy(&output->reports.newest);
    output->reports = (Reports){0};
}
