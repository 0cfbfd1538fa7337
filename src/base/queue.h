/* Bytes that are added at one end and taken from the other. Start with `Queue queue = {0};`, and
 * add to its buffer. An empty queue holds no memory. */
#ifndef TZAAR_BASE_QUEUE_H
#define TZAAR_BASE_QUEUE_H

#include "base/buffer.h"

#include <string.h>

typedef struct {
    Buffer buffer;
    size_t taken;
} Queue;

static inline size_t queue_length(const Queue *queue) {
    return queue->buffer.length - queue->taken;
}

/* Terminated, and valid until the next change. */
static inline const char *queue_bytes(const Queue *queue) {
    return buffer_text(&queue->buffer) + queue->taken;
}

/* The rest is moved up only once it is the smaller part, so each byte costs constant time. */
static inline void queue_drop(Queue *queue, size_t count) {
    queue->taken += count;
    size_t rest = queue_length(queue);
    if (rest > queue->taken)
        return;
    if (rest)
        memmove(queue->buffer.data, queue_bytes(queue), rest + 1);
    else
        buffer_destroy(&queue->buffer);
    queue->buffer.length = rest;
    queue->taken = 0;
}

#endif
