/* What bench, convert, review and diagram share: flags, help, errors and exit codes. */
#ifndef TZAAR_PROGRAMS_SUBCOMMAND_H
#define TZAAR_PROGRAMS_SUBCOMMAND_H

#include "base/buffer.h"
#include "io/command_line.h"

typedef struct {
    const char *help;
    const Flag *flags; /* all but --help */
    /* Null if it takes none. If this fails, or a flag does, the exit code is 2. */
    bool (*take_words)(void *settings, int count, char **words, Error *error);
    /* If this fails, it is 1. */
    bool (*run)(const void *settings, Error *error);
} Tool;

/* argv[0] is the subcommand's name. Returns the exit code. */
int tool_run(const Tool *tool, void *settings, int argc, char **argv);

/* For a flag that has the name of an option. Its target is the Options. */
FlagReader read_option;

void subcommand_complain(const char *name, const Error *error);

/* Saves `text` as `path`, or prints it if that is null or "-". */
bool subcommand_write(const char *path, const Buffer *text, Error *error);

bool names_standard_stream(const char *path);

/* Whether writing `output` would change `input`. */
bool output_is_input(const char *output, const char *input);

#endif
