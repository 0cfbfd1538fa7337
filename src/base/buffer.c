#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `count` more bytes and a terminator. */
static bool reserve(Buffer *buffer, size_t count) {
    if (buffer->failed)
        return false;
    if (buffer->length + count < buffer->capacity)
        return true;
    size_t capacity = 2 * (buffer->length + count) + 64;
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_append(Buffer *buffer, const char *bytes, size_t count) {
    if (!count || !reserve(buffer, count))
        return;
    memcpy(buffer->data + buffer->length, bytes, count);
    buffer->length += count;
    buffer->data[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    buffer_append(buffer, &character, 1);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (count <= 0 || !reserve(buffer, (size_t)count))
        return;
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->length, (size_t)count + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)count;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length ? buffer->data : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    buffer->failed = false;
}

void buffer_destroy(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
