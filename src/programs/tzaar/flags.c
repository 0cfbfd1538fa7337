#include "programs/tzaar/flags.h"

#include "base/number.h"
#include "io/address.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

/* Each option is a flag too, with its OptionId as its number. */
enum {
    FLAG_START = OPTIONS,
    FLAG_STRICT,
    FLAG_GOGUI,
    FLAG_DAEDALUS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_LISTEN,
    FLAG_MAX_CONNECTIONS,
    FLAG_MAX_SEARCH,
    FLAG_WORKERS,
    FLAGS,
};

typedef struct {
    const char *name;
    const char *placeholder; /* null if it takes no value */
    const char *summary;
} FlagSpec;

static FlagSpec flag_spec(int flag) {
    static const FlagSpec specs[FLAGS] = {
        [FLAG_START] = {"start", "START", "fixed (default), random or tournament"},
        [FLAG_STRICT] = {"strict", NULL, "end with exit code 1 at the first failed command"},
        [FLAG_GOGUI] = {"gogui", NULL, "speak GoGui's dialect, a click for a move"},
        [FLAG_DAEDALUS] = {"daedalus", "HOST:PORT", "play one game in the Daedalus Game Manager"},
        [FLAG_HELP] = {"help", NULL, "print this text"},
        [FLAG_VERSION] = {"version", NULL, "print the version"},
        [FLAG_LISTEN] = {"listen", "[ADDRESS:]PORT", "serve over TCP, on 127.0.0.1 unless told"},
        [FLAG_MAX_CONNECTIONS] = {"max-connections", "N", "clients at once (default 1024)"},
        [FLAG_MAX_SEARCH] = {"max-search", "SECONDS", "the longest search (default 60)"},
        [FLAG_WORKERS] = {"workers", "N", "searches at once (default processors / threads)"},
    };
    if (flag >= OPTIONS)
        return specs[flag];
    const OptionSpec *option = option_spec((OptionId)flag);
    return (FlagSpec){option->name, option->placeholder, option->summary};
}

static void print_flags(const char *heading, int first, int end) {
    printf("\n%s:\n", heading);
    Options initial = options_initial();
    for (int flag = first; flag < end; flag++) {
        FlagSpec spec = flag_spec(flag);
        Buffer text = {0};
        buffer_printf(&text, "--%s %s", spec.name, spec.placeholder ? spec.placeholder : "");
        printf("  %-24s %s", buffer_text(&text), spec.summary);
        if (flag < OPTIONS) {
            buffer_clear(&text);
            options_print(&initial, (OptionId)flag, &text);
            printf(" (default %s)", buffer_text(&text));
        }
        putchar('\n');
        buffer_destroy(&text);
    }
}

void flags_print_help(void) {
    puts("Usage: tzaar [FLAG]...\n"
         "  or:  tzaar COMMAND [ARGUMENT]...\n"
         "Play the board game TZAAR, over a GTP-style protocol on standard input and\n"
         "output. Start it and type help.\n"
         "\n"
         "Commands, each with its own --help:\n"
         "  bench                    play fixed games, and print nodes and speed\n"
         "  convert                  turn game files into tzaar's own records\n"
         "  diagram                  draw a position as SVG\n"
         "  review                   find the mistakes in a game");
    print_flags("Flags", FLAG_START, FLAG_LISTEN);
    print_flags("Options, which set_option can change later", 0, OPTIONS);
    print_flags("Server, where --threads and --hash are also each client's limits", FLAG_LISTEN,
                FLAGS);
    puts("\nWith --start random and --seed N, every game starts as after newgame random N.\n"
         "The exit code is 0, or 1 for a failure, or 2 for a bad command line.");
}

static bool take_address(const char *text, const char **address, Error *error) {
    struct addrinfo *found = address_resolve(text, error);
    if (found)
        freeaddrinfo(found);
    *address = text;
    return found != NULL;
}

static bool take_value(Flags *flags, int flag, const char *text, Error *error) {
    ServerSettings *server = &flags->server;
    switch (flag) {
    case FLAG_START:
        return start_parse(text, &flags->session.start.start) ||
               fail(error, "\"%.64s\" is not fixed, random or tournament", text);
    case FLAG_DAEDALUS:
        return take_address(text, &flags->daedalus_address, error);
    case FLAG_LISTEN:
        return take_address(text, &server->address, error);
    case FLAG_MAX_CONNECTIONS:
        return parse_count(text, 1, MAX_CONNECTIONS, &server->connections, error);
    case FLAG_WORKERS:
        return parse_count(text, 1, MAX_WORKERS, &server->workers, error);
    case FLAG_MAX_SEARCH:
        return (parse_seconds(text, &server->longest_search) &&
                server->longest_search >= MILLISECOND) ||
               fail(error, "\"%.64s\" is not a number of seconds, from 0.001", text);
    default:
        return options_set(&flags->session.options, (OptionId)flag, text, error);
    }
}

static bool read_flags(int argc, char **argv, Flags *flags, bool given[FLAGS], Error *error) {
    enum { FIRST_CODE = 256 }; /* above every short flag's letter */
    struct option table[FLAGS + 1] = {{0}};
    for (int flag = 0; flag < FLAGS; flag++) {
        FlagSpec spec = flag_spec(flag);
        table[flag] = (struct option){spec.name, spec.placeholder ? required_argument : no_argument,
                                      NULL, FIRST_CODE + flag};
    }
    const char *word = argv[optind];
    for (int code; (code = getopt_long(argc, argv, "+:h", table, NULL)) != -1;
         word = argv[optind]) {
        if (code == ':')
            return fail(error, "%.64s needs a value", word);
        if (code == '?')
            return fail(error, optopt >= FIRST_CODE ? "%.64s takes no value" : "unknown flag %.64s",
                        word);
        int flag = code == 'h' ? FLAG_HELP : code - FIRST_CODE;
        given[flag] = true;
        if (flag_spec(flag).placeholder && !take_value(flags, flag, optarg, error))
            return fail_within(error, "--%s", flag_spec(flag).name);
    }
    return optind >= argc || fail(error, "unexpected argument \"%.64s\"", argv[optind]);
}

static bool check_combination(const Flags *flags, const bool given[FLAGS], Error *error) {
    const uint64_t *values = flags->session.options.values;
    if (given[FLAG_LISTEN] + given[FLAG_GOGUI] + given[FLAG_DAEDALUS] > 1)
        return fail(error, "choose one of --listen, --gogui and --daedalus");
    if (given[FLAG_STRICT] && (given[FLAG_LISTEN] || given[FLAG_DAEDALUS]))
        return fail(error, "--strict is for commands on standard input");
    for (int flag = FLAG_LISTEN; flag < FLAGS; flag++)
        if (given[flag] && !given[FLAG_LISTEN])
            return fail(error, "--%s needs --listen", flag_spec(flag).name);
    if (given[FLAG_LISTEN] && values[OPTION_PONDER])
        return fail(error, "a server does not ponder, since its clients share the workers");
    if (given[FLAG_LISTEN] &&
        (Micros)values[OPTION_MOVETIME] * MILLISECOND > flags->server.longest_search)
        return fail(error, "--movetime is longer than --max-search allows");
    return !(given[OPTION_THREADS] || given[OPTION_HASH]) ||
           options_check_machine(&flags->session.options, error);
}

static RunMode mode_of(const bool given[FLAGS]) {
    if (given[FLAG_HELP] || given[FLAG_VERSION])
        return given[FLAG_HELP] ? RUN_HELP : RUN_VERSION;
    if (given[FLAG_LISTEN])
        return RUN_SERVER;
    if (given[FLAG_GOGUI])
        return RUN_GOGUI;
    return given[FLAG_DAEDALUS] ? RUN_DAEDALUS : RUN_CONSOLE;
}

bool flags_parse(int argc, char **argv, Flags *flags, Error *error) {
    *flags = (Flags){.session.options = options_initial(),
                     .server = {.connections = DEFAULT_CONNECTIONS,
                                .longest_search = DEFAULT_SEARCH_SECONDS * SECOND}};
    bool given[FLAGS] = {false};
    if (!read_flags(argc, argv, flags, given, error))
        return false;
    flags->mode = mode_of(given);
    flags->strict = given[FLAG_STRICT];
    flags->session.start.seeded = given[OPTION_SEED];
    flags->session.start.seed = flags->session.options.values[OPTION_SEED];
    return check_combination(flags, given, error);
}

void flags_destroy(Flags *flags) {
    options_destroy(&flags->session.options);
}
