#include "base/status.h"
#include "io/command_line.h"
#include "match/notice.h"
#include "match/waltz/adapter.h"

#include <signal.h>
#include <stdio.h>

enum { BEST_AI = 42, MOST_SECONDS = 1000000 };

static const char HELP[] =
    "Usage: tzaar-waltz [-a AI] [-t SECONDS] WALTZ\n"
    "Make the Waltz binary WALTZ speak tzaar's protocol on standard input and output.\n"
    "\n"
    "Options:\n"
    "  -a, --ai AI            Waltz's way of searching (default 42, its best)\n"
    "  -t, --seconds SECONDS  its limit for a turn, in whole seconds (default: by the\n"
    "                         clock, or 1 if there is none)\n"
    "  --help                 show this help\n"
    "  --version              show the version\n"
    "\n"
    "Limits:\n"
    "  Waltz overruns its time, so give it no clock or a wide margin. It cannot place\n"
    "  pieces or finish a half-played turn: there genmove fails. It is shown a stack\n"
    "  above 14 as lower than it is, with a note on standard error.\n"
    "\n"
    "Example:\n"
    "  tzaar-match -engine cmd=tzaar st=1 -engine cmd=\"tzaar-waltz -t 1 ./waltz\"\n";

static bool read_flags(int argc, char **argv, Waltz *waltz, bool *help, bool *version,
                       Error *error) {
    const Flag flags[] = {
        {"ai", 'a', .count = &waltz->ai, .least = 1, .most = MOST_SECONDS},
        {"seconds", 't', .count = &waltz->seconds, .least = 1, .most = MOST_SECONDS},
        {"help", 'h', .given = help, .early = true},
        {"version", .given = version, .early = true},
        {0},
    };
    CommandFlags line = {flags, .one_dash = true, .takes_words = true};
    if (!command_line_read(&line, argc, argv, error))
        return false;
    if (line.word_count > 1)
        return fail(error, "unexpected \"%s\"", line.words[1]);
    if (!waltz_has_ai(waltz->ai))
        return fail(error, "the AI is 1 to 9, 20 to 25 or 40 to 42");
    waltz->program = line.words[0];
    return line.word_count || fail(error, "needs the path of a Waltz binary");
}

int main(int argc, char **argv) {
    Waltz waltz = {.ai = BEST_AI};
    Error error;
    bool help = false;
    bool version = false;
    bool understood = read_flags(argc, argv, &waltz, &help, &version, &error);
    if (help || version)
        return fputs(help ? HELP : "tzaar-waltz " PACKAGE_VERSION "\n", stdout) < 0;
    if (!understood) {
        print_line(stderr, "tzaar-waltz: %s (see tzaar-waltz --help)", error.text);
        return STATUS_USAGE;
    }
    if (!waltz_try(&waltz, &error)) {
        print_line(stderr, "tzaar-waltz: %s: %s", waltz.program, error.text);
        return STATUS_FAILED;
    }
    signal(SIGPIPE, SIG_IGN);
    return adapter_serve(waltz) ? STATUS_DONE : STATUS_FAILED;
}
