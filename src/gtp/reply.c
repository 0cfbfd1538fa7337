#include "gtp/reply.h"

#include <string.h>

static bool add(struct evbuffer *output, const char *text, size_t length) {
    return !length || evbuffer_add(output, text, length) == 0;
}

bool reply_open(struct evbuffer *output, bool success, const char *id, const char *text) {
    bool written = add(output, success ? "=" : "?", 1) && add(output, id, strlen(id)) &&
                   add(output, " ", *text ? 1 : 0);
    do {
        size_t length = strcspn(text, "\n");
        written = written && add(output, text, length) && add(output, "\n", 1);
        text += length + strspn(text + length, "\n");
    } while (*text);
    return written;
}

bool reply_close(struct evbuffer *output) {
    return add(output, "\n", 1);
}
