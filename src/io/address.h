/* TCP addresses as users type them: HOST:PORT, [IPV6]:PORT, or a PORT of 127.0.0.1. */
#ifndef TZAAR_IO_ADDRESS_H
#define TZAAR_IO_ADDRESS_H

#include "base/error.h"

struct addrinfo;

/* Whether the text names any. */
bool address_check(const char *text, Error *error);

/* Every address of that name, for freeaddrinfo; or null, with the cause. */
struct addrinfo *address_resolve(const char *text, Error *error);

/* Tries each address in turn, and blocks meanwhile. The socket is non-blocking and closed on exec;
 * -1 comes with the cause. */
int address_connect(const char *text, Error *error);

#endif
