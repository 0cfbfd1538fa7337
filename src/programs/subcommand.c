#include "programs/subcommand.h"

#include "base/file.h"
#include "base/status.h"
#include "record/save.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

void subcommand_complain(const char *name, const Error *error) {
    fprintf(stderr, "tzaar %s: %s\n", name, error->text);
}

static bool refuse_flag(int flag, const char *word, Error *error) {
    if (flag == ':')
        return fail(error, "%s needs a value", word);
    if (optopt && strncmp(word, "--", 2) != 0)
        return fail(error, "unknown flag -%c", optopt);
    return fail(error, "unknown flag %s", word);
}

static const char *short_flags(const Subcommand *subcommand) {
    for (const struct option *flag = subcommand->flags; flag->name; flag++)
        if (flag->val == 'o')
            return ":ho:";
    return ":h";
}

static bool read_arguments(const Subcommand *subcommand, void *settings, int argc, char **argv,
                           bool *wants_help, Error *error) {
    const char *letters = short_flags(subcommand);
    for (int flag = 0; (flag = getopt_long(argc, argv, letters, subcommand->flags, NULL)) != -1;) {
        *wants_help = flag == 'h';
        if (*wants_help)
            return true;
        if (flag == ':' || flag == '?')
            return refuse_flag(flag, argv[optind - 1], error);
        if (!subcommand->take_flag(settings, flag, optarg, error))
            return false;
    }
    return subcommand->take_words(settings, argc - optind, argv + optind, error);
}

int subcommand_run(const Subcommand *subcommand, void *settings, int argc, char **argv) {
    Error error;
    bool wants_help = false;
    if (!read_arguments(subcommand, settings, argc, argv, &wants_help, &error)) {
        subcommand_complain(subcommand->name, &error);
        fprintf(stderr, "Try 'tzaar %s --help'.\n", subcommand->name);
        return STATUS_USAGE;
    }
    signal(SIGPIPE, SIG_DFL); /* these are filters, which end quietly in `... | head` */
    if (wants_help)
        fputs(subcommand->help, stdout);
    bool done = wants_help || subcommand->run(settings, &error);
    if (fflush(stdout) != 0 || ferror(stdout))
        done = fail(&error, "standard output: %s", strerror(errno));
    if (!done)
        subcommand_complain(subcommand->name, &error);
    return done ? STATUS_DONE : STATUS_FAILED;
}

bool names_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool subcommand_write(const char *path, const Buffer *text, Error *error) {
    if (!names_standard_stream(path))
        return save_text(path, text, error);
    if (text->failed)
        return fail(error, "out of memory");
    fputs(buffer_text(text), stdout);
    return true;
}

static bool look_up(const char *path, int standard_stream, struct stat *file) {
    return (names_standard_stream(path) ? fstat(standard_stream, file) : stat(path, file)) == 0;
}

bool output_is_input(const char *output, const char *input) {
    struct stat written;
    struct stat read;
    return look_up(output, STDOUT_FILENO, &written) && look_up(input, STDIN_FILENO, &read) &&
           S_ISREG(read.st_mode) && file_is_same(&read, &written);
}
