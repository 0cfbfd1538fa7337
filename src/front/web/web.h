/* The board's page and its engine, over HTTP on loopback. */
#ifndef TZAAR_FRONT_WEB_WEB_H
#define TZAAR_FRONT_WEB_WEB_H

#include "base/buffer.h"

enum {
    USUAL_WEB_PORT = 7227, /* a browser keeps its games by port, so this seldom changes */
    USUAL_WEB_PORTS = 10,
    MAX_WEB_FILE_MIB = 1,
    MAX_WEB_SEARCH_SECONDS = 60,
    MAX_WEB_WORKERS = 4,
    MAX_WEB_DESCRIPTORS = 512,
    MAX_WEB_HEADER_KIB = 32, /* a browser also sends the cookies of other servers on this host */
};

typedef struct {
    int port;           /* 0 for any, or -1 for the first of the usual ones that is free */
    const Buffer *file; /* the bytes of a file for the page to open, or null */
    bool open_browser;
} WebSettings;

/* Serves until SIGTERM or SIGINT. False if it could not start. */
bool web_run(const WebSettings *settings, Error *error);

#endif
