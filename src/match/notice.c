#include "match/notice.h"

#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

/* A control character other than white space is spelled out. */
static void add_with_escapes(Buffer *out, const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f)
            buffer_printf(out, "\\u%04x", *++byte);
        else if (iscntrl(*byte) && !isspace(*byte))
            buffer_printf(out, "\\x%02x", *byte);
        else
            buffer_add_char(out, (char)*byte);
    }
}

static void print_clean(FILE *out, const char *prefix, const char *format, va_list arguments) {
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0)
        return;
    Buffer line = {0};
    Buffer shown = {0};
    add_with_escapes(&shown, text);
    text_add_clean(&line, buffer_text(&shown));
    buffer_destroy(&shown);
    fprintf(out, "%s%s\n", prefix, buffer_text(&line));
    fflush(out);
    buffer_destroy(&line);
    free(text);
}

void notice(const char *format, ...) {
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    print_clean(stderr, "tzaar-match: ", format, arguments);
    va_end(arguments);
}

void print_line(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_clean(out, "", format, arguments);
    va_end(arguments);
}
