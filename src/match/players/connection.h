/* A dialogue with one engine, over pipes or TCP. Commands go out in batches, and each batch gets
 * one response: its last reply, or whatever went wrong first. */
#ifndef TZAAR_MATCH_PLAYERS_CONNECTION_H
#define TZAAR_MATCH_PLAYERS_CONNECTION_H

#include "match/players/host.h"
#include "match/players/reply.h"
#include "match/settings/engine_settings.h"

typedef enum {
    RESPONSE_OK,
    RESPONSE_REFUSED,
    RESPONSE_LATE,
    RESPONSE_TOO_LONG,
    RESPONSE_DEAD, /* the only one that can come when nothing was asked */
} ResponseKind;

/* Its strings last until the connection is next used; closing it does no harm. */
typedef struct {
    ResponseKind kind;
    const char *text;  /* of the reply, if one was given or refused */
    const char *id;    /* likewise */
    const char *cause; /* unless it is RESPONSE_OK; it fits after the engine's name */
    Micros elapsed;
} Response;

/* It is only ever called from the event loop, and may do anything with the connection. */
typedef void ResponseHandler(void *context, const Response *response);

enum { CLUE_SIZE = 200, ERROR_LINES = 3 };

/* Start with `Connection connection = {0};`. It must not move while it is open. */
typedef struct {
    Host *host;
    ResponseHandler *handler;
    void *context;
    int number;
    char label[NAME_SIZE + 16]; /* in the log */
    bool open;
    bool broken; /* it will give RESPONSE_DEAD as soon as it knows why */
    bool exited;
    struct bufferevent *input, *output, *errors; /* the engine's; a server has only an output */
    Process process;                             /* all zero for a server */
    struct addrinfo *addresses, *next_address;   /* while connecting */
    struct event *timer, *exit_watch;

    Buffer batch;
    int asked, answered; /* replies that the batch is due, and has had */
    Micros sent_at, limit;

    ReplyReader replies;
    OutputLine error_line;
    /* Its first line on standard error since its last reply, and the last two. The cause of a
     * failure often comes before a usage or a backtrace. */
    char error_lines[ERROR_LINES][CLUE_SIZE];
    int error_count;
    bool replied;                 /* since the last of those */
    char last_chatter[CLUE_SIZE]; /* its last line between replies */
    Buffer text;
    char id[16];
    Error cause;
} Connection;

/* Starts or calls the engine. False only if memory is short: any other failure is a response. */
bool connection_open(Connection *connection, Host *host, const EngineSettings *engine,
                     ResponseHandler *handler, void *context);
void connection_rename(Connection *connection, const char *name);

/* Adds a command to the next batch. No batch may be under way. */
void connection_add(Connection *connection, const char *format, ...) PRINTF_LIKE(2);
void connection_send(Connection *connection, Micros limit);
bool connection_is_busy(const Connection *connection);

/* Gives RESPONSE_DEAD if the engine ends in time, by itself or at the end of its input. */
void connection_await_exit(Connection *connection, bool end_input, Micros limit);

/* Ends the engine at once, or politely. Either may be called on a closed connection. */
void connection_close(Connection *connection);
void connection_quit(Connection *connection);

/* connection_close, and frees its memory. */
void connection_destroy(Connection *connection);

#endif
