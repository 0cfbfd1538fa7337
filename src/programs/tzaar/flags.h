/* The engine's command line. */
#ifndef TZAAR_PROGRAMS_TZAAR_FLAGS_H
#define TZAAR_PROGRAMS_TZAAR_FLAGS_H

#include "front/tcp/server.h"

typedef enum { RUN_CONSOLE, RUN_SERVER, RUN_GOGUI, RUN_DAEDALUS, RUN_HELP, RUN_VERSION } RunMode;

typedef struct {
    RunMode mode;
    bool strict;
    SessionSettings session;
    ServerSettings server;
    const char *daedalus_address;
} Flags;

/* Even if it fails, flags_destroy is due. */
bool flags_parse(int argc, char **argv, Flags *flags, Error *error);
void flags_destroy(Flags *flags);

void flags_print_help(void);

#endif
