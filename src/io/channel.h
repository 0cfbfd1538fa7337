/* A session that speaks GTP over descriptors. It never blocks, yet leaves their flags alone:
 * O_NONBLOCK on a terminal would outlast a killed engine, and break its shell. */
#ifndef TZAAR_IO_CHANNEL_H
#define TZAAR_IO_CHANNEL_H

#include "gtp/gtp.h"
#include "io/reactor.h"

typedef struct Channel Channel;

typedef struct {
    int input, output; /* the caller closes them */
    const SessionSettings *session;
    const Dialect *dialect;
    bool strict;

    /* Over TCP a dropped connection looks like the end of input, so that stops every search, unless
     * a `quit` came first. A web browser's request is not served. */
    bool remote;

    /* Called once, and may destroy the channel. `failure` is null after a normal end. */
    void (*on_end)(void *context, const Error *failure);
    void *context;
} ChannelSettings;

Channel *channel_create(Reactor *reactor, ChannelSettings settings, Error *error);
void channel_destroy(Channel *channel);

/* For a remote channel: takes what has come and no more, stops every search, and ends once all
 * is answered. */
void channel_wind_up(Channel *channel);

#endif
