/* From a line to its command's handler. */
#ifndef TZAAR_GTP_DISPATCH_H
#define TZAAR_GTP_DISPATCH_H

#include "gtp/command.h"
#include "gtp/lines.h"

enum { MAX_ARGUMENTS = 255 };

/* Holds a call's arguments. */
typedef struct {
    Buffer text;
    char *starts[MAX_ARGUMENTS + 1];
} ArgumentWords;

/* Fills in the call's arguments, checks their number, and returns what the handler does. */
bool dispatch(Call *call, const CommandLine *line, ArgumentWords *words);

/* Fails with "unknown command: ...". */
bool refuse_unknown(Call *call, const char *name);

#endif
