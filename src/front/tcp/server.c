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

typedef struct Server Server;

/* To close a socket with unread input resets it, which can destroy replies on their way. So a
 * finished connection lingers, dropping its input, until the client has closed too. */
typedef struct Client {
    Server *server;
    int socket;
    Channel *channel;     /* while it is served */
    struct event *linger; /* afterwards */
    Micros linger_end;
    LIST_ENTRY(Client) among_all;
} Client;

struct Server {
    SessionSettings sessions;
    int most_served, served, lingering;
    LIST_HEAD(, Client) clients;
    Reactor reactor;
    struct evconnlistener *listener;
    bool closing;
};

static void close_client(Client *client) {
    Server *server = client->server;
    if (client->channel)
        channel_destroy(client->channel);
    if (client->linger) {
        event_free(client->linger);
        server->lingering--;
    }
    close(client->socket);
    LIST_REMOVE(client, among_all);
    free(client);
    if (server->closing && LIST_EMPTY(&server->clients))
        event_base_loopbreak(server->reactor.loop);
}

static void on_linger(evutil_socket_t socket, short what, void *context) {
    Client *client = context;
    char dropped[16 << 10];
    Micros left = client->linger_end - clock_now();
    if (what & EV_READ && left > 0 && read(socket, dropped, sizeof dropped) > 0)
        timer_start(client->linger, left);
    else
        close_client(client);
}

static void linger(Client *client) {
    Server *server = client->server;
    if (server->lingering < MAX_LINGERING && shutdown(client->socket, SHUT_WR) == 0)
        client->linger =
            event_new(server->reactor.loop, client->socket, EV_READ, on_linger, client);
    if (!client->linger) {
        close_client(client);
        return;
    }
    server->lingering++;
    client->linger_end = clock_now() + LINGER_TIME;
    timer_start(client->linger, LINGER_TIME);
}

static void on_channel_end(void *context, const Error *failure) {
    Client *client = context;
    if (failure)
        fprintf(stderr, "dropped a client: %s\n", failure->text);
    channel_destroy(client->channel);
    client->channel = NULL;
    client->server->served--;
    linger(client);
}

static bool serve(Client *client, Error *error) {
    Server *server = client->server;
    if (server->served == server->most_served)
        return fail(error, "this server is full: its limit is %d connections", server->most_served);
    int on = 1;
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(client->socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    ChannelSettings settings = {.input = client->socket,
                                .output = client->socket,
                                .session = &server->sessions,
                                .remote = true,
                                .on_end = on_channel_end,
                                .context = client};
    client->channel = channel_create(&server->reactor, settings, error);
    server->served += client->channel != NULL;
    return client->channel != NULL;
}

static void on_accept(struct evconnlistener *listener, evutil_socket_t socket,
                      struct sockaddr *peer, int peer_size, void *context) {
    (void)listener, (void)peer, (void)peer_size;
    Server *server = context;
    Client *client = malloc(sizeof *client);
    if (!client) {
        close(socket);
        return;
    }
    *client = (Client){.server = server, .socket = socket};
    LIST_INSERT_HEAD(&server->clients, client, among_all);
    Error error;
    if (!serve(client, &error)) {
        dprintf(socket, "? %s\n\n", error.text);
        linger(client);
    }
}

/* Clients get the replies that they are owed, if they take them soon. A second signal ends that. */
static void on_signal(evutil_socket_t number, short what, void *context) {
    (void)number, (void)what;
    Server *server = context;
    if (server->closing || LIST_EMPTY(&server->clients)) {
        event_base_loopbreak(server->reactor.loop);
        return;
    }
    server->closing = true;
    evconnlistener_set_cb(server->listener, NULL, NULL); /* it now closes what it accepts */
    Client *client = NULL;
    LIST_FOREACH(client, &server->clients, among_all) {
        if (client->channel)
            channel_wind_up(client->channel);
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
        !stop_signals_catch(&server->reactor.signals, server->reactor.loop, on_signal, server,
                            error))
        return false;
    server->listener =
        listener_open(server->reactor.loop, settings->address, on_accept, server, error);
    return server->listener != NULL;
}

static void finish(Server *server) {
    for (Client *client = LIST_FIRST(&server->clients), *next; client; client = next) {
        next = LIST_NEXT(client, among_all);
        close_client(client);
    }
    if (server->listener)
        evconnlistener_free(server->listener);
    reactor_close(&server->reactor);
}

bool server_run(const ServerSettings *settings, const SessionSettings *sessions, Error *error) {
    Server server = {.sessions = *sessions,
                     .most_served = provide_descriptors(settings->connections)};
    server.sessions.confined = true;
    server.sessions.longest_search = settings->longest_search;
    LIST_INIT(&server.clients);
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
