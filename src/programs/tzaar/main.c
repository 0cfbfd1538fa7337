/* The one main of the native program, the Node command and tzaar.exe: see ports/. */
#include "base/status.h"
#include "front/console/console.h"
#include "front/daedalus/daedalus.h"
#include "front/gogui/gogui.h"
#include "programs/subcommand.h"
#include "programs/tzaar/flags.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    Subcommand *run;
} subcommands[] = {
    {"analyze", analyze_main}, {"bench", bench_main},     {"convert", convert_main},
    {"diagram", diagram_main}, {"puzzles", puzzles_main}, {"review", review_main},
    {"web", web_main},
};

static bool serve_gogui(const Flags *flags, Error *error) {
    Gogui gogui;
    gogui_init(&gogui, &flags->session);
    bool served = console_serve(&gogui.settings, &gogui.dialect, flags->strict, error);
    gogui_destroy(&gogui);
    return served;
}

static bool run(const Flags *flags, Error *error) {
    bool is_typed = flags->mode == RUN_CONSOLE || flags->mode == RUN_GOGUI;
    if (is_typed && isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        fputs(PACKAGE_STRING ", an engine for the board game TZAAR. Type help, or quit.\n", stderr);
    switch (flags->mode) {
    case RUN_CONSOLE:
        return console_serve(&flags->session, NULL, flags->strict, error);
    case RUN_SERVER:
        return server_run(&flags->server, &flags->session, error);
    case RUN_GOGUI:
        return serve_gogui(flags, error);
    case RUN_DAEDALUS:
        return daedalus_play(&flags->session, flags->daedalus_address, error);
    case RUN_HELP:
        flags_print_help();
        break;
    case RUN_VERSION:
        puts(PACKAGE_STRING);
        break;
    }
    return fflush(stdout) == 0 || fail(error, "cannot write to standard output");
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a file that can grow no further is an error, not the end */
    for (size_t i = 0; argc > 1 && i < sizeof subcommands / sizeof *subcommands; i++)
        if (!strcmp(argv[1], subcommands[i].name))
            return subcommands[i].run(argc - 1, argv + 1);

    Flags flags;
    Error error;
    int status = STATUS_DONE;
    if (!flags_parse(argc, argv, &flags, &error)) {
        fprintf(stderr, "tzaar: %s\nTry 'tzaar --help'.\n", error.text);
        status = STATUS_USAGE;
    } else if (!run(&flags, &error)) {
        fprintf(stderr, "tzaar: %s\n", error.text);
        status = STATUS_FAILED;
    }
    flags_destroy(&flags);
    return status;
}
