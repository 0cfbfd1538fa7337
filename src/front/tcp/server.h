/* GTP over TCP: one session for each connection, and one pool of workers for all. */
#ifndef TZAAR_FRONT_TCP_SERVER_H
#define TZAAR_FRONT_TCP_SERVER_H

#include "engine/session.h"

enum {
    DEFAULT_CONNECTIONS = 1024,
    MAX_CONNECTIONS = 1 << 16,
    MAX_WORKERS = 256,
    DEFAULT_SEARCH_SECONDS = 60,
};

typedef struct {
    const char *address; /* [ADDRESS:]PORT */
    int connections;
    int workers; /* 0 for as many as the processors can run */
    Micros longest_search;
} ServerSettings;

/* Serves until SIGTERM or SIGINT. False if it could not start. */
bool server_run(const ServerSettings *settings, const SessionSettings *sessions, Error *error);

#endif
