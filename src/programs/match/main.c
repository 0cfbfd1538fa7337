#include "base/embed.h"
#include "base/status.h"
#include "match/check/compliance.h"
#include "match/notice.h"
#include "match/tournament.h"
#include "programs/match/flags.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

EMBED(match_help, "programs/match/help.txt");

static int refuse(const char *command, const Error *error) {
    notice("%s%s (see tzaar-match --help)", command, error->text);
    return STATUS_USAGE;
}

static int conclude(bool ok, const Error *error) {
    if (!ok)
        notice("%s", error->text);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static int run_report(Settings *settings, int argc, char **argv) {
    Error error;
    ReportSettings report = {0};
    int status = read_report_flags(settings, &report, argc, argv, &error)
                     ? merge_and_report(settings, &report, &error)
                     : STATUS_USAGE;
    return status == STATUS_USAGE ? refuse("report: ", &error)
                                  : conclude(status == STATUS_DONE, &error);
}

static int run_command(Settings *settings, int argc, char **argv) {
    Error error;
    BookSettings book;
    if (!strcmp(argv[1], "check"))
        return read_check_words(settings->engines, argc - 1, argv + 1, &error)
                   ? check_compliance(settings->engines)
                   : refuse("check: ", &error);
    if (!strcmp(argv[1], "report"))
        return run_report(settings, argc - 1, argv + 1);
    if (!strcmp(argv[1], "book"))
        return read_book_flags(settings, &book, argc - 1, argv + 1, &error)
                   ? conclude(make_book(settings, &book, &error), &error)
                   : refuse("book: ", &error);
    return read_match_flags(settings, argc, argv, &error) ? tournament_run(settings)
                                                          : refuse("", &error);
}

static int run(Settings *settings, int argc, char **argv) {
    if (argc < 2) {
        fputs(match_help, stderr);
        return STATUS_USAGE;
    }
    bool check = !strcmp(argv[1], "check");
    for (int at = 1; at < argc && !(check && at > 2); at++) {
        const char *flag = argv[at] + !strncmp(argv[at], "--", 2);
        if (!strcmp(flag, "-help") || !strcmp(flag, "-h"))
            return fputs(match_help, stdout) < 0;
        if (!strcmp(flag, "-version"))
            return puts("tzaar-match " PACKAGE_VERSION) < 0;
    }
    return run_command(settings, argc, argv);
}

int main(int argc, char **argv) {
    /* A dead engine and a file that can grow no further are errors to handle, not ends. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Settings settings;
    settings_init(&settings);
    int status = run(&settings, argc, argv);
    settings_destroy(&settings);
    if ((fflush(stdout) || ferror(stdout)) && status == STATUS_DONE) {
        notice("cannot write to standard output");
        return STATUS_FAILED;
    }
    return status;
}
