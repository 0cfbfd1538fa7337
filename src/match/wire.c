#include "match/wire.h"

#include "base/buffer.h"
#include "io/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static void discard(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool names_a_file(const EngineSettings *engine) {
    Buffer path = {0};
    if (engine->directory && engine->command[0] != '/')
        buffer_printf(&path, "%s/", engine->directory);
    buffer_add(&path, engine->command);
    struct stat status;
    bool found = !stat(buffer_text(&path), &status) && S_ISREG(status.st_mode);
    buffer_destroy(&path);
    return found;
}

/* A command that is the path of a file is taken whole, so that its spaces need no quotes. */
static bool make_argv(const EngineSettings *engine, Words *argv, Error *error) {
    bool ok = names_a_file(engine) ? words_add(argv, engine->command, error)
                                   : words_split(argv, engine->command, error);
    for (int index = 0; ok && index < engine->arguments.count; index++)
        ok = words_add(argv, engine->arguments.items[index], error);
    return ok;
}

static bool make_pipe(int *ours, int *theirs, bool we_read, Error *error) {
    int ends[2];
    if (pipe(ends) < 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    *ours = ends[!we_read];
    *theirs = ends[we_read];
    evutil_make_socket_nonblocking(*ours);
    return true;
}

static bool open_errors(Wire *wire, const char *path, int *theirs, Error *error) {
    if (!path)
        return make_pipe(&wire->errors, theirs, true, error);
    *theirs = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    return *theirs >= 0 || fail(error, "cannot write %s: %s", path, strerror(errno));
}

static bool start_process(Wire *wire, const EngineSettings *engine, Error *error) {
    Words argv = {0};
    Program program = {.directory = engine->directory, .streams = {-1, -1, -1}};
    bool ok = make_argv(engine, &argv, error) &&
              make_pipe(&wire->to, &program.streams[STDIN_FILENO], false, error) &&
              make_pipe(&wire->from, &program.streams[STDOUT_FILENO], true, error) &&
              open_errors(wire, engine->stderr_path, &program.streams[STDERR_FILENO], error);
    program.argv = argv.items;
    program.readers[0] = wire->from;
    program.readers[1] = wire->errors;
    ok = ok && keeper_start(&wire->keeper, &program, error);
    for (int stream = 0; stream < STANDARD_STREAMS; stream++)
        discard(&program.streams[stream]);
    words_destroy(&argv);
    return ok;
}

/* `cause` is why the address before failed. */
static bool try_next_address(Wire *wire, int cause, Error *error) {
    while (wire->next_address) {
        const struct addrinfo *address = wire->next_address;
        wire->next_address = address->ai_next;
        discard(&wire->from);
        int peer = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
        wire->to = wire->from = peer;
        if (peer >= 0 && !evutil_make_socket_nonblocking(peer) &&
            (!connect(peer, address->ai_addr, address->ai_addrlen) || errno == EINPROGRESS))
            return true;
        cause = errno;
    }
    return fail(error, "cannot connect: %s", strerror(cause));
}

static bool start_connecting(Wire *wire, const char *address, Error *error) {
    wire->addresses = address_resolve(address, error);
    wire->next_address = wire->addresses;
    return wire->addresses && try_next_address(wire, 0, error);
}

static void forget_addresses(Wire *wire) {
    if (wire->addresses)
        freeaddrinfo(wire->addresses);
    wire->addresses = NULL;
}

bool wire_open(Wire *wire, const EngineSettings *engine, Error *error) {
    *wire = (Wire){.to = -1, .from = -1, .errors = -1, .keeper.lifeline = -1};
    return engine->command ? start_process(wire, engine, error)
                           : start_connecting(wire, engine->address, error);
}

bool wire_is_connecting(const Wire *wire) {
    return wire->addresses;
}

bool wire_connect(Wire *wire, Error *error) {
    int cause = 0;
    socklen_t size = sizeof cause;
    if (getsockopt(wire->to, SOL_SOCKET, SO_ERROR, &cause, &size) < 0)
        cause = errno;
    if (cause)
        return try_next_address(wire, cause, error);
    int on = 1;
    setsockopt(wire->to, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    forget_addresses(wire);
    return true;
}

void wire_end_input(Wire *wire) {
    if (wire->to == wire->from)
        shutdown(wire->to, SHUT_WR);
    else
        discard(&wire->to);
}

void wire_close(Wire *wire, Hub *hub) {
    if (wire->to != wire->from)
        discard(&wire->to);
    discard(&wire->from);
    discard(&wire->errors);
    if (wire->keeper.lifeline >= 0)
        hub_dismiss(hub, &wire->keeper);
    forget_addresses(wire);
}
