#include "programs/subcommand.h"

#include "base/number.h"
#include "base/status.h"
#include "base/text.h"
#include "engine/options.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

void subcommand_complain(const char *name, const Error *error) {
    Buffer clean = {0}; /* it may quote a file, or a file's name */
    text_add_clean(&clean, error->text);
    fprintf(stderr, "tzaar %s: %s\n", name, buffer_text(&clean));
    buffer_destroy(&clean);
}

int tool_run(const Tool *tool, void *settings, int argc, char **argv) {
    bool wants_help = false;
    Flag flags[MAX_FLAGS + 1] = {{"help", 'h', .given = &wants_help, .early = true}};
    for (int i = 0; tool->flags[i].name; i++)
        flags[i + 1] = tool->flags[i];
    CommandFlags line = {flags, .takes_words = tool->take_words};
    Error error;
    bool understood =
        command_line_read(&line, argc, argv, &error) &&
        (!tool->take_words || tool->take_words(settings, line.word_count, line.words, &error));
    if (!understood && !wants_help) {
        subcommand_complain(argv[0], &error);
        fprintf(stderr, "Try 'tzaar %s --help'.\n", argv[0]);
        return STATUS_USAGE;
    }
    signal(SIGPIPE, SIG_DFL); /* these are filters, which end quietly in `... | head` */
    if (wants_help)
        fputs(tool->help, stdout);
    bool done = wants_help || tool->run(settings, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && done)
        done = fail(&error, "standard output: %s", strerror(errno));
    if (!done)
        subcommand_complain(argv[0], &error);
    return done ? STATUS_DONE : STATUS_FAILED;
}

bool read_option(const Flag *flag, const char *value, Error *error) {
    OptionId id = 0;
    return option_find(flag->name, &id, error) && options_set(flag->target, id, value, error);
}

bool read_time(const Flag *flag, const char *value, Error *error) {
    Micros *time = flag->target;
    return (parse_seconds(value, time) && *time > 0) ||
           fail(error, "--time takes a number of seconds above 0, not \"%s\"", value);
}

bool read_output(const Flag *flag, const char *value, Error *error) {
    (void)error;
    Destination *destination = flag->target;
    destination->path = names_standard_stream(value) ? NULL : value;
    return true;
}

void add_input_name(Buffer *out, const char *path) {
    text_add_clean(out, names_standard_stream(path) ? "standard input" : path);
}
