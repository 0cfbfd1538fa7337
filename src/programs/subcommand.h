/* What the subcommands share: flags, help, errors and exit codes. */
#ifndef TZAAR_PROGRAMS_SUBCOMMAND_H
#define TZAAR_PROGRAMS_SUBCOMMAND_H

#include "io/command_line.h"
#include "record/save.h"

typedef struct {
    const char *help;
    const Flag *flags; /* all but --help */
    /* Null if it takes none. If this fails, or a flag does, the exit code is 2. */
    bool (*take_words)(void *settings, int count, char **words, Error *error);
    /* If this fails, it is 1. */
    bool (*run)(const void *settings, Error *error);
} Tool;

/* argv[0] is the subcommand's name. Returns the exit code. */
typedef int Subcommand(int argc, char **argv);
Subcommand analyze_main, bench_main, convert_main, diagram_main, puzzles_main, review_main,
    web_main;

/* Each of those ends in this. */
int tool_run(const Tool *tool, void *settings, int argc, char **argv);

/* For a flag that has the name of an option. Its target is the Options. */
FlagReader read_option;

/* For --time, whose target is Micros. */
FlagReader read_time;

/* Appends the name of a file to be read, fit to be shown. */
void add_input_name(Buffer *out, const char *path);

void subcommand_complain(const char *name, const Error *error);

/* For -o, whose target is a Destination. "-" leaves it without a path, which is standard output. */
FlagReader read_output;

#endif
