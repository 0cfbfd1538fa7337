#include "match/players/reply.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void add_printable(Buffer *text, char byte) {
    if (byte == '\t')
        buffer_add_char(text, ' ');
    else if ((unsigned char)byte >= ' ' && byte != '\x7f')
        buffer_add_char(text, byte);
    else if (byte != '\r')
        buffer_add_char(text, '_');
}

bool output_line_read(OutputLine *line, struct evbuffer *input) {
    ev_ssize_t end = evbuffer_search_eol(input, NULL, NULL, EVBUFFER_EOL_LF).pos;
    size_t length = end < 0 ? evbuffer_get_length(input) : (size_t)end;
    bool dropped = line->dropping;
    line->cut = length > MAX_REPLY_SIZE;
    if (end < 0 && !line->cut)
        return false;
    size_t kept = line->cut ? MAX_REPLY_SIZE : length;
    const char *bytes = (const char *)evbuffer_pullup(input, (ev_ssize_t)kept);
    buffer_clear(&line->text);
    for (size_t at = 0; bytes && at < kept; at++)
        add_printable(&line->text, bytes[at]);
    evbuffer_drain(input, length + 1);
    line->dropping = end < 0;
    return !dropped || output_line_read(line, input);
}

static void add_trimmed(ReplyReader *reader, const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ')
        length--;
    if (reader->text.length)
        buffer_add_char(&reader->text, '\n');
    buffer_append(&reader->text, text, length);
}

/* Returns what follows "=ID" or "?ID", or null. A banner such as "=== hello" starts no reply. */
static const char *start_reply(ReplyReader *reader, const char *line) {
    if (!strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
        line += strlen(BYTE_ORDER_MARK);
    if (line[0] != '=' && line[0] != '?')
        return NULL;
    size_t digits = strspn(line + 1, "0123456789");
    const char *rest = line + 1 + digits;
    if (*rest && *rest != ' ')
        return NULL;
    reader->inside = true;
    reader->size = 0;
    reader->success = line[0] == '=';
    snprintf(reader->id, sizeof reader->id, "%.*s", (int)digits, line + 1);
    buffer_clear(&reader->text);
    return rest;
}

LineKind reply_read(ReplyReader *reader, struct evbuffer *input) {
    if (!output_line_read(&reader->line, input))
        return LINE_NONE;
    const char *line = buffer_text(&reader->line.text);
    if (!reader->line.cut && !line[strspn(line, " ")]) {
        LineKind line_kind = reader->inside ? LINE_ENDS_REPLY : LINE_PART;
        reader->inside = false;
        return line_kind;
    }
    if (!reader->inside)
        line = start_reply(reader, line);
    if (!line)
        return LINE_STRAY;
    reader->size += reader->line.text.length + 1;
    if (reader->size > MAX_REPLY_SIZE) {
        reader->inside = false;
        return LINE_OVERFLOWS;
    }
    add_trimmed(reader, line);
    return LINE_PART;
}

void reply_reader_destroy(ReplyReader *reader) {
    buffer_destroy(&reader->line.text);
    buffer_destroy(&reader->text);
    *reader = (ReplyReader){0};
}
