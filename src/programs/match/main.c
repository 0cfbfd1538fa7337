#include "base/status.h"
#include "match/check/compliance.h"
#include "match/merge.h"
#include "match/notice.h"
#include "match/tournament.h"
#include "programs/match/flags.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char HELP[] =
    "Usage: tzaar-match -engine KEY=VALUE... -engine KEY=VALUE... [FLAG]...\n"
    "  or:  tzaar-match report [-json FILE] FILE...\n"
    "  or:  tzaar-match check COMMAND [KEY=VALUE]...\n"
    "Referee TZAAR matches between engines, merge their records into standings, or\n"
    "check an engine against the protocol. Flags take one dash or two.\n"
    "\n"
    "Engines:\n"
    "  -engine KEY=VALUE...  add an engine\n"
    "  -each KEY=VALUE...    keys for every engine; an engine's own override them\n"
    "\n"
    "Keys:\n"
    "  cmd=COMMAND           the program and its arguments, quoted as in a shell\n"
    "  tcp=HOST:PORT         a server to play in place of a program\n"
    "  name=NAME             the name in reports (default: the engine's own)\n"
    "  arg=WORD              one more argument, taken as it is\n"
    "  args=WORDS            more arguments, quoted as in a shell\n"
    "  dir=FOLDER            where to run it\n"
    "  stderr=FILE           append its standard error to FILE\n"
    "  option.NAME=VALUE     set an option, such as option.nodes=10000\n"
    "  nodes=N, depth=N      short for option.nodes=N and option.depth=N\n"
    "  tc=BASE+INC           a clock, in seconds (default: none)\n"
    "  st=SECONDS            a fixed time for each turn\n"
    "  timemargin=MS         how far it may overstep its time (default 50)\n"
    "  timeout=SECONDS       the limit for a reply off the clock (default 300)\n"
    "  startup=SECONDS       the limit for its first replies (default 60)\n"
    "\n"
    "Games:\n"
    "  -rounds N             how many starts each pairing plays with both colours\n"
    "                        (default 1, or with -sprt until it is decided)\n"
    "  -concurrency N        games at once (default 1)\n"
    "  -tournament KIND      roundrobin (default), or gauntlet for the first engine\n"
    "  -start KIND           fixed, random (default) or tournament\n"
    "  -openings FILE        take the starts from FILE, one position a line\n"
    "  -plies N              first play N random turns\n"
    "  -seed N, -srand N     choose the starts and random turns (default: afresh)\n"
    "  -sprt KEY=VALUE...    stop when a sequential test is decided: elo0=E elo1=E,\n"
    "                        and alpha=P beta=P (default 0.05)\n"
    "  -shard K/N            play only rounds K, K+N, K+2N and so on\n"
    "\n"
    "Files:\n"
    "  -sgfout FILE          append each finished game to FILE\n"
    "  -resume               go on with the match in the -sgfout file\n"
    "  -json FILE            write the standings as JSON\n"
    "  -log FILE             append the whole dialogue, with time stamps\n"
    "\n"
    "Other:\n"
    "  -games 2, -repeat, -recover\n"
    "                        as other runners take them; this one always does so\n"
    "  -help                 show this help\n"
    "  -version              show the version\n"
    "\n"
    "Exit status:\n"
    "  0 when finished, 1 after a failure, 2 for a wrong command line, and 128 plus\n"
    "  the signal's number when interrupted.\n"
    "\n"
    "Example:\n"
    "  tzaar-match -engine cmd=tzaar name=new -engine cmd=./old name=old \\\n"
    "      -each tc=10+0.1 -rounds 500 -sprt elo0=0 elo1=10 -sgfout games.sgf\n";

static int refuse(const char *command, const Error *error) {
    notice("%s%s (see tzaar-match --help)", command, error->text);
    return STATUS_USAGE;
}

static int report(int argc, char **argv) {
    CommandFlags line;
    const char *json_path = NULL;
    Error error;
    if (!read_report_flags(&line, &json_path, argc, argv, &error))
        return refuse("report: ", &error);
    if (merge_and_report(line.words, line.word_count, json_path, &error))
        return STATUS_DONE;
    notice("%s", error.text);
    return STATUS_FAILED;
}

static int run(Settings *settings, int argc, char **argv) {
    if (argc < 2) {
        fputs(HELP, stderr);
        return STATUS_USAGE;
    }
    bool check = !strcmp(argv[1], "check");
    for (int at = 1; at < argc && !(check && at > 2); at++) {
        const char *flag = argv[at] + !strncmp(argv[at], "--", 2);
        if (!strcmp(flag, "-help") || !strcmp(flag, "-h"))
            return fputs(HELP, stdout) < 0;
        if (!strcmp(flag, "-version"))
            return puts("tzaar-match " PACKAGE_VERSION) < 0;
    }
    Error error;
    if (check)
        return read_check_words(settings->engines, argc - 1, argv + 1, &error)
                   ? check_compliance(settings->engines)
                   : refuse("check: ", &error);
    if (!strcmp(argv[1], "report"))
        return report(argc - 1, argv + 1);
    return read_match_flags(settings, argc, argv, &error) ? tournament_run(settings)
                                                          : refuse("", &error);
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
