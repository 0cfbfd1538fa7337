/* Stands in for what the native program does with libevent, and says what to use instead. */
#include "base/status.h"
#include "front/daedalus/daedalus.h"
#include "front/tcp/server.h"
#include "io/address.h"
#include "programs/subcommand.h"

#include <stdio.h>

static bool refuse_network(Error *error) {
    return fail(error, "this build has no network: talk to it over standard input and output, or "
                       "use the native program on Linux, macOS or WSL");
}

bool address_check(const char *text, Error *error) {
    (void)text;
    return refuse_network(error);
}

bool server_run(const ServerSettings *settings, const SessionSettings *sessions, Error *error) {
    (void)settings, (void)sessions;
    return refuse_network(error);
}

bool daedalus_play(const SessionSettings *settings, const char *address, Error *error) {
    (void)settings, (void)address;
    return refuse_network(error);
}

int web_main(int argc, char **argv) {
    (void)argc, (void)argv;
    fputs("tzaar web: this build has no server: open tzaar.html, which is the same board with the "
          "engine inside\n",
          stderr);
    return STATUS_USAGE;
}
