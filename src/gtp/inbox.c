#include "gtp/inbox.h"

#include <strings.h>

void inbox_destroy(Inbox *inbox) {
    buffer_destroy(&inbox->bytes.buffer);
    line_reader_destroy(&inbox->arriving);
    line_reader_destroy(&inbox->due);
}

static bool is_bare(const CommandLine *line, const char *name) {
    return !*line->arguments && !line->too_long && !strcasecmp(line->name, name);
}

static void notice(Inbox *inbox, CommandLine line) {
    if (line.is_interrupt || is_bare(&line, "stop"))
        inbox->last_stop = inbox->arriving.number;
    if (line.is_interrupt || !line_is_blank(&line))
        inbox->last_command = inbox->arriving.number;
    inbox->holds_quit |= is_bare(&line, "quit");
}

void inbox_add(Inbox *inbox, const char *bytes, size_t count) {
    for (size_t taken = 0; taken < count;) {
        taken += line_reader_take(&inbox->arriving, bytes + taken, count - taken);
        if (inbox->arriving.complete)
            notice(inbox, line_reader_split(&inbox->arriving));
    }
    buffer_append(&inbox->bytes.buffer, bytes, count);
}

void inbox_end(Inbox *inbox) {
    if (!inbox->ended)
        inbox_add(inbox, "\n", 1); /* in case the last line has none */
    inbox->ended = true;
}

bool inbox_next(Inbox *inbox, CommandLine *line) {
    Queue *bytes = &inbox->bytes;
    while (queue_length(bytes)) {
        queue_drop(bytes, line_reader_take(&inbox->due, queue_bytes(bytes), queue_length(bytes)));
        if (inbox->due.complete) {
            *line = line_reader_split(&inbox->due);
            return true;
        }
    }
    return false;
}

bool inbox_holds_command(const Inbox *inbox) {
    return inbox->last_command > inbox->due.number;
}

bool inbox_holds_stop(const Inbox *inbox) {
    return inbox->last_stop > inbox->due.number;
}

void inbox_add_stop(Inbox *inbox) {
    inbox->last_stop = inbox->last_command = inbox->arriving.number + 1;
}
