/* Text that grows. Start with `Buffer buffer = {0};`. */
#ifndef TZAAR_BASE_BUFFER_H
#define TZAAR_BASE_BUFFER_H

#include "base/error.h"

#include <stddef.h>

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out: later appends are dropped, so one check at the end will do */
} Buffer;

void buffer_append(Buffer *buffer, const char *bytes, size_t count);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Always a terminated string, valid until the next change. */
const char *buffer_text(const Buffer *buffer);

/* Empties it, and keeps its memory. */
void buffer_clear(Buffer *buffer);
void buffer_destroy(Buffer *buffer);

#endif
