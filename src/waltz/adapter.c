#include "waltz/adapter.h"

#include "base/number.h"
#include "rules/notation.h"
#include "rules/start.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_SECONDS = 1, OVERRUN = 2 /* in the endgame it can spend its limit twice */ };

typedef struct {
    Adapter *adapter;
    const char *rest; /* of the arguments */
    Buffer *reply;
    Error *error;
} Request;

typedef struct {
    char text[64];
} Word;

static Word take_word(Request *request) {
    const char *start = request->rest + strspn(request->rest, " ");
    size_t length = strcspn(start, " ");
    request->rest = start + length + strspn(start + length, " ");
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, start);
    return word;
}

static bool take_seconds(Request *request, Micros *time) {
    return parse_seconds(take_word(request).text, time) ||
           fail(request->error, "syntax error: expected seconds");
}

static bool take_count(Request *request, int *count) {
    int64_t number = 0;
    if (!parse_integer(take_word(request).text, 0, INT_MAX, &number))
        return fail(request->error, "syntax error: expected a whole number");
    *count = (int)number;
    return true;
}

static bool take_colour(Request *request, Colour *colour) {
    return colour_parse(take_word(request).text, colour) ||
           fail(request->error, "syntax error: expected a colour");
}

static bool take_mover(Request *request) {
    const Position *position = &request->adapter->position;
    Colour colour = WHITE;
    if (!take_colour(request, &colour))
        return false;
    if (position_is_over(position))
        return fail(request->error, "game over");
    return colour == position->mover ||
           fail(request->error, "illegal move: it is %s's turn", colour_name(position->mover));
}

static bool position(Request *request) {
    buffer_add(request->reply, position_text(&request->adapter->position).text);
    return true;
}

static bool newgame(Request *request) {
    Start start = START_FIXED;
    uint64_t seed = random_fresh_seed();
    if ((*request->rest && !start_parse(take_word(request).text, &start)) ||
        (*request->rest && !parse_unsigned(take_word(request).text, &seed)))
        return fail(request->error, "syntax error: expected fixed, random [SEED] or tournament");
    position_start(&request->adapter->position, start, seed);
    clocks_restart(&request->adapter->clocks);
    return position(request);
}

static bool setup(Request *request) {
    Layout layout;
    if (!layout_parse(request->rest, &layout, request->error))
        return fail_within(request->error, "syntax error");
    if (!position_set(&request->adapter->position, &layout, request->error))
        return fail_within(request->error, "illegal position");
    clocks_restart(&request->adapter->clocks);
    return true;
}

static bool play(Request *request) {
    Turn turn;
    if (!take_mover(request))
        return false;
    if (!strcasecmp(request->rest, "resign"))
        return true;
    if (!turn_parse(request->rest, &turn, request->error))
        return fail_within(request->error, "syntax error");
    return turn_play(&request->adapter->position, &turn, request->error) ||
           fail_within(request->error, "illegal move");
}

static int seconds_for_turn(const Adapter *adapter) {
    int limit = adapter->waltz.seconds;
    Colour mover = adapter->position.mover;
    if (!adapter->clocks.running[mover])
        return limit ? limit : DEFAULT_SECONDS;
    Budget budget = budget_for_turn(&adapter->clocks.sides[mover], 0, &adapter->position);
    int share = (int)(budget.aim / OVERRUN / SECOND);
    if (!share) {
        fputs("tzaar-waltz: Waltz takes no limit below a second, and may lose on time\n", stderr);
        return 1;
    }
    return limit && limit < share ? limit : share;
}

static bool genmove(Request *request) {
    Adapter *adapter = request->adapter;
    if (!take_mover(request))
        return false;
    Waltz waltz = adapter->waltz;
    waltz.seconds = seconds_for_turn(adapter);
    Micros started = clock_now();
    Turn turn;
    if (!waltz_consult(&waltz, &adapter->position, &turn, request->error))
        return false;
    clocks_charge(&adapter->clocks, adapter->position.mover, clock_now() - started);
    buffer_add(request->reply, turn_text(turn).text);
    return turn_play(&adapter->position, &turn, request->error);
}

static bool time_settings(Request *request) {
    Micros main_time = 0;
    Micros period = 0;
    int stones = 0;
    if (!take_seconds(request, &main_time) || !take_seconds(request, &period) ||
        !take_count(request, &stones))
        return false;
    clocks_set(&request->adapter->clocks, main_time, period, stones);
    return true;
}

static bool time_increment(Request *request) {
    Micros increment = 0;
    if (!take_seconds(request, &increment))
        return false;
    clocks_set_increment(&request->adapter->clocks, increment);
    return true;
}

static bool time_left(Request *request) {
    Colour colour = WHITE;
    Micros left = 0;
    int stones = 0;
    if (!take_colour(request, &colour) || !take_seconds(request, &left) ||
        !take_count(request, &stones))
        return false;
    clocks_correct(&request->adapter->clocks, colour, left, stones);
    return true;
}

static bool set_option(Request *request) {
    Waltz *waltz = &request->adapter->waltz;
    Word name = take_word(request);
    bool is_ai = !strcasecmp(name.text, "ai");
    int value = 0;
    if (!is_ai && strcasecmp(name.text, "movetime") != 0)
        return fail(request->error, "syntax error: Waltz has only the options ai and movetime");
    if (!take_count(request, &value))
        return false;
    if (is_ai && !waltz_has_ai(value))
        return fail(request->error, "syntax error: ai is 1 to 9, 20 to 25 or 40 to 42");
    if (!is_ai && value % 1000)
        return fail(request->error, "syntax error: Waltz counts in whole seconds, so movetime is a "
                                    "multiple of 1000");
    if (is_ai)
        waltz->ai = value;
    else
        waltz->seconds = value / 1000;
    return true;
}

static bool quit(Request *request) {
    request->adapter->done = true;
    return true;
}

static bool list_commands(Request *request);

static const struct {
    const char *name;
    bool (*run)(Request *request);
    const char *reply; /* for a command that does nothing else */
} COMMANDS[] = {
    {"protocol_version", NULL, "2"},
    {"tzaar_protocol", NULL, "1"},
    {"name", NULL, "Waltz"},
    {"list_commands", list_commands, NULL},
    {"newgame", newgame, NULL},
    {"setup", setup, NULL},
    {"position", position, NULL},
    {"play", play, NULL},
    {"genmove", genmove, NULL},
    {"time_settings", time_settings, NULL},
    {"time_increment", time_increment, NULL},
    {"time_left", time_left, NULL},
    {"set_option", set_option, NULL},
    {"quit", quit, NULL},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static bool list_commands(Request *request) {
    for (int index = 0; index < COMMAND_COUNT; index++)
        buffer_printf(request->reply, "%s\n", COMMANDS[index].name);
    return true;
}

void adapter_init(Adapter *adapter, Waltz waltz) {
    *adapter = (Adapter){.waltz = waltz};
    position_start(&adapter->position, START_FIXED, 0);
}

bool adapter_serve(Adapter *adapter, const CommandLine *line, Buffer *reply, Error *error) {
    if (line->too_long)
        return fail(error, "syntax error: the line is over %d KiB", MAX_LINE_BYTES >> 10);
    for (int index = 0; index < COMMAND_COUNT; index++) {
        if (strcasecmp(line->name, COMMANDS[index].name) != 0)
            continue;
        if (COMMANDS[index].run)
            return COMMANDS[index].run(&(Request){adapter, line->arguments, reply, error});
        buffer_add(reply, COMMANDS[index].reply);
        return true;
    }
    return fail(error, "unknown command");
}
