/* The command line of the package's `tzaar`: those of the native program's flags that need no
 * network. */
#ifndef TZAAR_JS_PACKAGE_WASM_FLAGS_H
#define TZAAR_JS_PACKAGE_WASM_FLAGS_H

#include "engine/session.h"

typedef struct {
    SessionSettings session;
    bool strict, gogui;
    const char *answer; /* to --help or --version; or null */
} Flags;

bool flags_parse(int argc, char **argv, Flags *flags, Error *error);

#endif
