#include "gtp/lines.h"

#include <string.h>
#include <strings.h>

enum { ESCAPE = 0x1b, DELETE = 0x7f };

static bool is_control(char byte) {
    return (unsigned char)byte < ' ' || byte == DELETE;
}

static void keep(LineReader *reader, const char *bytes, size_t count) {
    reader->raw_size += count;
    reader->has_inner_return |= reader->after_return;
    size_t room = MAX_LINE_BYTES - reader->text.length;
    buffer_append(&reader->text, bytes, count < room ? count : room);
}

static void take_control(LineReader *reader, char byte) {
    if (byte == '\n') {
        reader->complete = true;
        reader->number++;
    } else if (byte == '\r') {
        reader->after_return = true;
    } else if (byte == '\t') {
        keep(reader, " ", 1);
    } else {
        reader->has_escape |= byte == ESCAPE;
        reader->raw_size++;
    }
}

size_t line_reader_take(LineReader *reader, const char *bytes, size_t count) {
    if (reader->complete) {
        buffer_clear(&reader->text);
        *reader = (LineReader){.text = reader->text, .number = reader->number};
    }
    size_t taken = 0;
    while (taken < count && !reader->complete) {
        size_t end = taken;
        while (end < count && !is_control(bytes[end]))
            end++;
        if (end > taken)
            keep(reader, bytes + taken, end - taken);
        else
            take_control(reader, bytes[end++]);
        taken = end;
    }
    return taken;
}

/* On any line, as joined files have one each. UTF-16's marks go too: the zero bytes of its ASCII
 * were dropped as control bytes. */
static char *skip_byte_order_mark(char *text) {
    static const char *const marks[] = {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (*text == *marks[i] && !strncmp(text, marks[i], strlen(marks[i])))
            return text + strlen(marks[i]);
    return text;
}

static char *trim(char *text) {
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

/* Ends the word that `text` starts with, and returns what follows it. */
static char *cut_word(char *text) {
    text += strcspn(text, " ");
    if (*text)
        *text++ = '\0';
    return text + strspn(text, " ");
}

CommandLine line_reader_split(LineReader *reader) {
    CommandLine line = {.id = "",
                        .name = "",
                        .arguments = "",
                        .too_long = reader->raw_size > MAX_LINE_BYTES || reader->text.failed,
                        .has_inner_return = reader->has_inner_return,
                        .has_escape = reader->has_escape};
    if (!reader->text.length)
        return line;
    char *text = skip_byte_order_mark(reader->text.data);
    char *comment = strchr(text, '#');
    if (comment)
        *comment++ = '\0';
    text = trim(text);
    line.has_comment = comment != NULL;
    line.is_interrupt = comment && !*text && !strcasecmp(trim(comment), "interrupt");
    if (strspn(text, "0123456789") == strcspn(text, " ")) {
        line.id = text;
        text = cut_word(text);
    }
    line.name = text;
    line.arguments = cut_word(text);
    return line;
}

void line_reader_destroy(LineReader *reader) {
    buffer_destroy(&reader->text);
}
