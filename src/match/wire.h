/* The descriptors that reach an engine: pipes to a process of ours, or a connection to a server. */
#ifndef TZAAR_MATCH_WIRE_H
#define TZAAR_MATCH_WIRE_H

#include "match/hub.h"
#include "match/settings.h"

/* None blocks. Each is -1 where there is none; for a connection, `to` and `from` are one. */
typedef struct {
    int to, from;
    int errors;
    Keeper keeper;
    struct addrinfo *addresses; /* while connecting: all that the host has, and the next to try */
    struct addrinfo *next_address;
} Wire;

/* Close it also after a failure. */
bool wire_open(Wire *wire, const EngineSettings *engine, Error *error);
void wire_close(Wire *wire, Hub *hub);

bool wire_is_connecting(const Wire *wire);

/* For when a connecting wire can be written to: it is then connected, or tries the host's next
 * address on a new descriptor, or has failed. */
bool wire_connect(Wire *wire, Error *error);

/* Lets the engine see the end of its input. */
void wire_end_input(Wire *wire);

#endif
