#include "gtp/reply.h"

#include <string.h>

void reply_open(Buffer *output, bool success, const char *id, const char *text) {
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
