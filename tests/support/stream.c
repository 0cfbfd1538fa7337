#include "support/stream.h"

#include "support/check.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static bool becomes_ready(int descriptor, short events, int milliseconds) {
    struct pollfd watched = {.fd = descriptor, .events = events};
    return poll(&watched, 1, milliseconds) > 0;
}

static int keep_from_children(int descriptor) {
    assert_true(descriptor >= 0);
    assert_int_equal(fcntl(descriptor, F_SETFD, FD_CLOEXEC), 0);
    return descriptor;
}

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

Stream stream_connect(int port) {
    int connection = keep_from_children(socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = loopback(port);
    assert_int_equal(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    return (Stream){.from = connection, .to = connection};
}

int stream_listen(int *port) {
    int listener = keep_from_children(socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, SOMAXCONN), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return listener;
}

Stream stream_accept(int listener) {
    assert_true(becomes_ready(listener, POLLIN, PATIENCE_MS));
    int connection = keep_from_children(accept(listener, NULL, NULL));
    return (Stream){.from = connection, .to = connection};
}

void stream_send(Stream *stream, const char *text) {
    stream_send_bytes(stream, text, strlen(text));
}

void stream_send_bytes(Stream *stream, const char *bytes, size_t count) {
    enum { NEVER_BLOCKS = 512 };
    signal(SIGPIPE, SIG_IGN);
    while (count) {
        assert_true(becomes_ready(stream->to, POLLOUT, PATIENCE_MS));
        ssize_t sent = write(stream->to, bytes, count < NEVER_BLOCKS ? count : NEVER_BLOCKS);
        assert_true(sent > 0);
        bytes += sent;
        count -= (size_t)sent;
    }
}

void stream_end_input(Stream *stream) {
    if (stream->to < 0)
        return;
    if (stream->to == stream->from)
        shutdown(stream->to, SHUT_WR);
    else
        close(stream->to);
    stream->to = -1;
}

static bool read_more(Stream *stream) {
    if (!becomes_ready(stream->from, POLLIN, PATIENCE_MS))
        fail_msg("nothing more came after \"%s\"", buffer_text(&stream->unread));
    char bytes[4096];
    ssize_t count = read(stream->from, bytes, sizeof bytes);
    if (count > 0)
        buffer_append(&stream->unread, bytes, (size_t)count);
    return count > 0;
}

static const char *take(Stream *stream, size_t count, size_t skipped) {
    Buffer *unread = &stream->unread;
    buffer_clear(&stream->taken);
    buffer_append(&stream->taken, unread->data, count);
    if (unread->length) {
        unread->length -= count + skipped;
        memmove(unread->data, unread->data + count + skipped, unread->length + 1);
    }
    return buffer_text(&stream->taken);
}

const char *stream_until(Stream *stream, const char *mark) {
    do {
        const char *text = buffer_text(&stream->unread);
        const char *found = strstr(text, mark);
        if (found)
            return take(stream, (size_t)(found - text), strlen(mark));
    } while (read_more(stream));
    return NULL;
}

const char *stream_line(Stream *stream) {
    return stream_until(stream, "\n");
}

const char *stream_reply(Stream *stream) {
    const char *reply = stream_until(stream, "\n\n");
    if (!reply)
        fail_msg("the stream ended with \"%s\", not a reply", buffer_text(&stream->unread));
    return reply;
}

const char *stream_ask(Stream *stream, const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    assert_between(length, 0, sizeof command - 1);
    command[length] = '\n';
    stream_send_bytes(stream, command, (size_t)length + 1);
    return stream_reply(stream);
}

const char *stream_rest(Stream *stream) {
    while (read_more(stream))
        continue;
    return take(stream, stream->unread.length, 0);
}

bool stream_is_quiet(Stream *stream, int milliseconds) {
    return !stream->unread.length && !becomes_ready(stream->from, POLLIN, milliseconds);
}

void stream_close(Stream *stream) {
    if (stream->to >= 0 && stream->to != stream->from)
        close(stream->to);
    if (stream->from >= 0)
        close(stream->from);
    buffer_destroy(&stream->unread);
    buffer_destroy(&stream->taken);
    stream->from = stream->to = -1;
}
