#include "js/package/wasm/flags.h"

#include "io/command_line.h"

static const char HELP[] =
    "Usage: tzaar [FLAG]...\n"
    "Play the board game TZAAR, over a GTP-style protocol on standard input and\n"
    "output. Start it and type help.\n"
    "\n"
    "Flags:\n"
    "  --start START    fixed (default), random, balanced or tournament\n"
    "  --strict         end with exit code 1 at the first failed command\n"
    "  --gogui          speak GoGui's dialect, a click for a move\n"
    "  --OPTION VALUE   set an option that list_options names, as in --level 3\n"
    "  --help           print this text\n"
    "  --version        print the version\n"
    "\n"
    "This is the WebAssembly build, with one thread. The server, the board, and\n"
    "tools such as tzaar convert are in the native program.\n"
    "The exit code is 0, or 1 for a failure, or 2 for a bad command line.\n";

static bool read_start(const Flag *flag, const char *value, Error *error) {
    return start_parse(value, flag->target) || fail(error, "\"%.64s\" is not " START_NAMES, value);
}

static bool read_option(const Flag *flag, const char *value, Error *error) {
    OptionId id = 0;
    return option_find(flag->name, &id, error) && options_set(flag->target, id, value, error);
}

bool flags_parse(int argc, char **argv, Flags *flags, Error *error) {
    *flags = (Flags){.session.options = options_initial()};
    Options *options = &flags->session.options;
    bool help = false;
    bool version = false;
    bool given[OPTIONS] = {false};
    Flag table[MAX_FLAGS] = {
        [OPTIONS] = {"start", .read = read_start, .target = &flags->session.start.start},
        {"strict", .given = &flags->strict},
        {"gogui", .given = &flags->gogui},
        {"help", 'h', .given = &help},
        {"version", .given = &version},
    };
    for (OptionId id = 0; id < OPTIONS; id++)
        table[id] = (Flag){option_spec(id)->name, .given = &given[id], .read = read_option,
                           .target = options};
    if (!command_line_read(&(CommandFlags){.flags = table}, argc, argv, error))
        return false;
    flags->answer = help ? HELP : version ? PACKAGE_STRING "\n" : NULL;
    flags->session.start.seeded = given[OPTION_SEED];
    flags->session.start.seed = options->values[OPTION_SEED];
    return !(given[OPTION_THREADS] || given[OPTION_HASH]) || options_check_machine(options, error);
}
