#include "gtp/inbox.h"

#include <strings.h>

bool inbox_init(Inbox *inbox) {
    *inbox = (Inbox){.bytes = evbuffer_new()};
    return inbox->bytes != NULL;
}

void inbox_destroy(Inbox *inbox) {
    if (inbox->bytes)
        evbuffer_free(inbox->bytes);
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

bool inbox_add(Inbox *inbox, const char *bytes, size_t count) {
    for (size_t taken = 0; taken < count;) {
        taken += line_reader_take(&inbox->arriving, bytes + taken, count - taken);
        if (inbox->arriving.complete)
            notice(inbox, line_reader_split(&inbox->arriving));
    }
    return evbuffer_add(inbox->bytes, bytes, count) == 0;
}

bool inbox_end(Inbox *inbox) {
    bool had_ended = inbox->ended;
    inbox->ended = true;
    return had_ended || inbox_add(inbox, "\n", 1); /* in case the last line has none */
}

bool inbox_next(Inbox *inbox, CommandLine *line) {
    while (evbuffer_get_length(inbox->bytes)) {
        struct evbuffer_iovec first;
        evbuffer_peek(inbox->bytes, -1, NULL, &first, 1);
        evbuffer_drain(inbox->bytes, line_reader_take(&inbox->due, first.iov_base, first.iov_len));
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
    inbox->last_stop = inbox->arriving.number + 1;
}
