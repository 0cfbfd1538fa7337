#include "programs/tzaar/flags.h"

#include "base/number.h"
#include "io/address.h"
#include "programs/subcommand.h"

#include <stdio.h>

static const char HELP_BEFORE_OPTIONS[] =
    "Usage: tzaar [FLAG]...\n"
    "  or:  tzaar COMMAND [ARGUMENT]...\n"
    "Play the board game TZAAR, over a GTP-style protocol on standard input and\n"
    "output. Start it and type help.\n"
    "\n"
    "Commands, each with its own --help:\n"
    "  analyze                  analyse every position of some files, as JSON lines\n"
    "  bench                    play fixed games, and print nodes and speed\n"
    "  convert                  turn game files into tzaar's own records\n"
    "  diagram                  draw a position as SVG\n"
    "  puzzles                  find puzzles in games\n"
    "  review                   find the mistakes in a game\n"
    "  web                      play and analyse on a board in your browser\n"
    "\n"
    "Flags:\n"
    "  --start START            fixed (default), random, balanced or tournament\n"
    "  --strict                 end with exit code 1 at the first failed command\n"
    "  --gogui                  speak GoGui's dialect, a click for a move\n"
    "  --daedalus HOST:PORT     play one game in the Daedalus Game Manager\n"
    "  --help                   print this text\n"
    "  --version                print the version\n"
    "\n"
    "Options, which set_option can change later:";

static const char HELP_AFTER_OPTIONS[] =
    "\n"
    "Server, where --threads and --hash are also each client's limits:\n"
    "  --listen [ADDRESS:]PORT  serve over TCP, on 127.0.0.1 unless told\n"
    "  --max-connections N      clients at once (default 1024)\n"
    "  --max-search SECONDS     the longest search (default 60)\n"
    "  --workers N              searches at once (default processors / threads)\n"
    "\n"
    "With --seed N, every random or balanced start is that of the seed N.\n"
    "The exit code is 0, or 1 for a failure, or 2 for a bad command line.";

typedef struct {
    bool help, version, gogui;
    bool options[OPTIONS];
    bool connections, longest_search, workers;
} Given;

void flags_print_help(void) {
    puts(HELP_BEFORE_OPTIONS);
    Options initial = options_initial();
    for (OptionId id = 0; id < OPTIONS; id++) {
        const OptionSpec *spec = option_spec(id);
        Buffer value = {0};
        options_print(&initial, id, &value);
        int width = printf("  --%s %s", spec->name, spec->placeholder);
        printf("%*s%s (default %s)\n", 27 - width, "", spec->summary, buffer_text(&value));
        buffer_destroy(&value);
    }
    puts(HELP_AFTER_OPTIONS);
}

static bool check_address(const Flag *flag, const char *value, Error *error) {
    (void)flag;
    return address_check(value, error);
}

static bool read_start(const Flag *flag, const char *value, Error *error) {
    return start_parse(value, flag->target) || fail(error, "\"%.64s\" is not " START_NAMES, value);
}

static bool read_span(const Flag *flag, const char *value, Error *error) {
    Micros *span = flag->target;
    return (parse_seconds(value, span) && *span >= MILLISECOND) ||
           fail(error, "\"%.64s\" is not a number of seconds, from 0.001", value);
}

static bool read_flags(int argc, char **argv, Flags *flags, Given *given, Error *error) {
    ServerSettings *server = &flags->server;
    Flag table[MAX_FLAGS] = {
        [OPTIONS] = {"start", .read = read_start, .target = &flags->session.start.start},
        {"strict", .given = &flags->strict},
        {"gogui", .given = &given->gogui},
        {"daedalus", .text = &flags->daedalus_address, .read = check_address},
        {"help", 'h', .given = &given->help},
        {"version", .given = &given->version},
        {"listen", .text = &server->address, .read = check_address},
        {"max-connections", .given = &given->connections, .count = &server->connections, .least = 1,
         .most = MAX_CONNECTIONS},
        {"max-search", .given = &given->longest_search, .read = read_span,
         .target = &server->longest_search},
        {"workers", .given = &given->workers, .count = &server->workers, .least = 1,
         .most = MAX_WORKERS},
    };
    for (OptionId id = 0; id < OPTIONS; id++)
        table[id] = (Flag){option_spec(id)->name, .given = &given->options[id], .read = read_option,
                           .target = &flags->session.options};
    return command_line_read(&(CommandFlags){.flags = table}, argc, argv, error);
}

static bool check_combination(const Flags *flags, const Given *given, Error *error) {
    const uint64_t *values = flags->session.options.values;
    bool listens = flags->server.address;
    if (listens + given->gogui + !!flags->daedalus_address > 1)
        return fail(error, "choose one of --listen, --gogui and --daedalus");
    if (flags->strict && (listens || flags->daedalus_address))
        return fail(error, "--strict is for commands on standard input");
    if (!listens && (given->connections || given->longest_search || given->workers))
        return fail(error, "--%s needs --listen",
                    given->connections      ? "max-connections"
                    : given->longest_search ? "max-search"
                                            : "workers");
    if (listens && values[OPTION_PONDER])
        return fail(error, "a server does not ponder, since its clients share the workers");
    if (listens && (Micros)values[OPTION_MOVETIME] * MILLISECOND > flags->server.longest_search)
        return fail(error, "--movetime is longer than --max-search allows");
    return !(given->options[OPTION_THREADS] || given->options[OPTION_HASH]) ||
           options_check_machine(&flags->session.options, error);
}

static RunMode mode_of(const Flags *flags, const Given *given) {
    if (given->help || given->version)
        return given->help ? RUN_HELP : RUN_VERSION;
    if (flags->server.address)
        return RUN_SERVER;
    if (given->gogui)
        return RUN_GOGUI;
    return flags->daedalus_address ? RUN_DAEDALUS : RUN_CONSOLE;
}

bool flags_parse(int argc, char **argv, Flags *flags, Error *error) {
    *flags = (Flags){.session.options = options_initial(),
                     .server = {.connections = DEFAULT_CONNECTIONS,
                                .longest_search = DEFAULT_SEARCH_SECONDS * SECOND}};
    Given given = {0};
    if (!read_flags(argc, argv, flags, &given, error))
        return false;
    flags->mode = mode_of(flags, &given);
    flags->session.start.seeded = given.options[OPTION_SEED];
    flags->session.start.seed = flags->session.options.values[OPTION_SEED];
    return check_combination(flags, &given, error);
}

void flags_destroy(Flags *flags) {
    options_destroy(&flags->session.options);
}
