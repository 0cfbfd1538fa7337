#include "front/tcp/server.h"

#include "io/channel.h"
#include "io/limits.h"
#include "io/listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

enum { MAX_LINGERING = 64, OTHER_DESCRIPTORS = 32, SHUTDOWN_SECONDS = 1 };

#define LINGER_TIME SECOND
#define ACCEPT_PAUSE (100 * MILLISECOND)

typedef struct Server Server;

/* To close a socket with unread input resets it, which can destroy replies on their way. So a
 * finished connection lingers, dropping its input, until the client has closed too. */
typedef struct Connection {
    Server *server;
    int socket;
    Channel *channel;     /* while it is served */
    struct event *linger; /* afterwards */
    Micros linger_end;
    LIST_ENTRY(Connection) among_all;
} Connection;

struct Server {
    SessionSettings sessions;
    int most_served, served, lingering;
    LIST_HEAD(, Connection) connections;
    Reactor reactor;
    struct evconnlistener *listener; /* null once it is shutting down */
    struct event *accept_pause;
};

static void close_connection(Connection *connection) {
    Server *server = connection->server;
    if (connection->channel)
        channel_destroy(connection->channel);
    if (connection->linger) {
        event_free(connection->linger);
        server->lingering--;
    }
    close(connection->socket);
    LIST_REMOVE(connection, among_all);
    free(connection);
    if (!server->listener && LIST_EMPTY(&server->connections))
        event_base_loopbreak(server->reactor.loop);
}

static void on_linger(evutil_socket_t socket, short what, void *context) {
    Connection *connection = context;
    char dropped[16 << 10];
    Micros left = connection->linger_end - clock_now();
    if (what & EV_READ && left > 0 && read(socket, dropped, sizeof dropped) > 0)
        timer_start(connection->linger, left);
    else
        close_connection(connection);
}

static void linger(Connection *connection) {
    Server *server = connection->server;
    if (server->lingering < MAX_LINGERING && shutdown(connection->socket, SHUT_WR) == 0)
        connection->linger =
            event_new(server->reactor.loop, connection->socket, EV_READ, on_linger, connection);
    if (!connection->linger) {
        close_connection(connection);
        return;
    }
    server->lingering++;
    connection->linger_end = clock_now() + LINGER_TIME;
    timer_start(connection->linger, LINGER_TIME);
}

static void on_channel_end(void *context, const Error *failure) {
    Connection *connection = context;
    if (failure)
        fprintf(stderr, "dropped a client: %s\n", failure->text);
    channel_destroy(connection->channel);
    connection->channel = NULL;
    connection->server->served--;
    linger(connection);
}

static bool serve(Connection *connection, Error *error) {
    Server *server = connection->server;
    if (server->served == server->most_served)
        return fail(error, "this server is full: its limit is %d connections", server->most_served);
    int on = 1;
    setsockopt(connection->socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(connection->socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    ChannelSettings settings = {.input = connection->socket,
                                .output = connection->socket,
                                .session = &server->sessions,
                                .remote = true,
                                .on_end = on_channel_end,
                                .context = connection};
    connection->channel = channel_create(&server->reactor, settings, error);
    server->served += connection->channel != NULL;
    return connection->channel != NULL;
}

static void on_accept(struct evconnlistener *listener, evutil_socket_t socket,
                      struct sockaddr *peer, int peer_size, void *context) {
    (void)listener, (void)peer, (void)peer_size;
    Server *server = context;
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        close(socket);
        return;
    }
    *connection = (Connection){.server = server, .socket = socket};
    LIST_INSERT_HEAD(&server->connections, connection, among_all);
    Error error;
    if (!serve(connection, &error)) {
        dprintf(socket, "? %s\n\n", error.text);
        linger(connection);
    }
}

/* The system is short of descriptors or memory. To try again at once would spin. */
static void on_accept_error(struct evconnlistener *listener, void *context) {
    Server *server = context;
    evconnlistener_disable(listener);
    timer_start(server->accept_pause, ACCEPT_PAUSE);
}

static void on_accept_pause(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Server *server = context;
    if (server->listener)
        evconnlistener_enable(server->listener);
}

/* Clients get the replies that they are owed, if they take them soon. A second signal ends that. */
static void on_signal(evutil_socket_t number, short what, void *context) {
    (void)number, (void)what;
    Server *server = context;
    if (!server->listener || LIST_EMPTY(&server->connections)) {
        event_base_loopbreak(server->reactor.loop);
        return;
    }
    evconnlistener_free(server->listener);
    server->listener = NULL;
    Connection *connection = NULL;
    LIST_FOREACH(connection, &server->connections, among_all) {
        if (connection->channel)
            channel_wind_up(connection->channel);
    }
    event_base_loopexit(server->reactor.loop, &(struct timeval){.tv_sec = SHUTDOWN_SECONDS});
}

/* As many of the `wanted` connections as this process can have descriptors for. */
static int provide_descriptors(int wanted) {
    enum { RESERVE = MAX_LINGERING + OTHER_DESCRIPTORS };
    long allowed = file_allow_open(wanted + RESERVE);
    return allowed > RESERVE ? (int)(allowed - RESERVE) : 1;
}

static int count_workers(const ServerSettings *settings, const Options *options) {
    if (settings->workers)
        return settings->workers;
    long workers = usable_processors() / (long)options->values[OPTION_THREADS];
    return workers < 1 ? 1 : workers > MAX_WORKERS ? MAX_WORKERS : (int)workers;
}

/* Every worker may fill a table of its own, and so may the spare that stands in for it. */
static bool check_tables(Options options, int workers, Error *error) {
    uint64_t total = 2 * options.values[OPTION_HASH] * (uint64_t)workers;
    options.values[OPTION_HASH] = total < MAX_HASH_MIB ? total : MAX_HASH_MIB;
    return options_check_machine(&options, error) ||
           fail_within(error, "cannot give %d workers two tables each", workers);
}

static bool start(Server *server, const ServerSettings *settings, Error *error) {
    int workers = count_workers(settings, &server->sessions.options);
    if (!check_tables(server->sessions.options, workers, error))
        return false;
    if (!reactor_open(&server->reactor, LOOP_FOR_SOCKETS, workers, error) ||
        !reactor_catch_signals(&server->reactor, on_signal, server, error))
        return false;
    server->accept_pause = evtimer_new(server->reactor.loop, on_accept_pause, server);
    if (!server->accept_pause)
        return fail(error, "out of memory");
    server->listener =
        listener_open(server->reactor.loop, settings->address, on_accept, server, error);
    if (server->listener)
        evconnlistener_set_error_cb(server->listener, on_accept_error);
    return server->listener != NULL;
}

static void finish(Server *server) {
    for (Connection *connection = LIST_FIRST(&server->connections), *next; connection;
         connection = next) {
        next = LIST_NEXT(connection, among_all);
        close_connection(connection);
    }
    if (server->listener)
        evconnlistener_free(server->listener);
    event_discard(server->accept_pause);
    reactor_close(&server->reactor);
}

bool server_run(const ServerSettings *settings, const SessionSettings *sessions, Error *error) {
    Server server = {.sessions = *sessions,
                     .most_served = provide_descriptors(settings->connections)};
    server.sessions.confined = true;
    server.sessions.longest_search = settings->longest_search;
    LIST_INIT(&server.connections);
    bool started = start(&server, settings, error);
    if (started) {
        listener_announce(server.listener);
        if (server.most_served < settings->connections)
            fprintf(stderr, "warning: the limit on open files allows only %d connections\n",
                    server.most_served);
        loop_run(server.reactor.loop);
    }
    finish(&server);
    return started;
}
