#include "match/waltz/adapter.h"

#include "base/number.h"
#include "gtp/arguments.h"
#include "gtp/dispatch.h"
#include "gtp/handlers.h"
#include "rules/notation.h"

#include <stdio.h>

enum { DEFAULT_SECONDS = 1, OVERRUN = 2 /* in the endgame it can spend its limit twice */ };

/* No call here has a session: the adapter keeps the little that it needs. */
static Adapter *adapter_of(const Call *call) {
    return call->dialect->state;
}

static bool check_mover(Call *call) {
    const Position *position = &adapter_of(call)->position;
    Colour colour = WHITE;
    if (!argument_colour(call, 0, &colour))
        return false;
    if (position_is_over(position))
        return fail(call->error, "game over");
    return colour == position->mover ||
           fail(call->error, "illegal move: it is %s's turn", colour_name(position->mover));
}

static bool position(Call *call) {
    buffer_add(call->reply, position_text(&adapter_of(call)->position).text);
    return true;
}

static bool newgame(Call *call) {
    Start start = START_FIXED;
    uint64_t seed = random_fresh_seed();
    if ((call->count > 0 && !start_parse(call->arguments[0], &start)) ||
        (call->count > 1 && !parse_unsigned(call->arguments[1], &seed)))
        return fail(call->error, "syntax error: expected fixed, random [SEED] or tournament");
    position_start(&adapter_of(call)->position, start, seed);
    clocks_restart(&adapter_of(call)->clocks);
    return position(call);
}

static bool setup(Call *call) {
    if (!arguments_position(call, &adapter_of(call)->position))
        return false;
    clocks_restart(&adapter_of(call)->clocks);
    return true;
}

static bool play(Call *call) {
    if (!check_mover(call))
        return false;
    if (call->count == 2 && argument_is(call, 1, "resign"))
        return true;
    Turn turn;
    if (!arguments_turn(call, 1, &turn))
        return false;
    return turn_play(&adapter_of(call)->position, &turn, call->error) ||
           fail_within(call->error, "illegal move");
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

static bool genmove(Call *call) {
    Adapter *adapter = adapter_of(call);
    if (!check_mover(call))
        return false;
    Waltz waltz = adapter->waltz;
    waltz.seconds = seconds_for_turn(adapter);
    Micros started = clock_now();
    Turn turn;
    if (!waltz_run(&waltz, &adapter->position, &turn, call->error))
        return false;
    clocks_charge(&adapter->clocks, adapter->position.mover, clock_now() - started);
    buffer_add(call->reply, turn_text(turn).text);
    return turn_play(&adapter->position, &turn, call->error);
}

static bool time_settings(Call *call) {
    return arguments_set_clocks(call, &adapter_of(call)->clocks);
}

static bool time_increment(Call *call) {
    return arguments_set_increment(call, &adapter_of(call)->clocks);
}

static bool time_left(Call *call) {
    return arguments_correct_clock(call, &adapter_of(call)->clocks);
}

static bool set_option(Call *call) {
    Waltz *waltz = &adapter_of(call)->waltz;
    bool is_ai = argument_is(call, 0, "ai");
    int value = 0;
    if (!is_ai && !argument_is(call, 0, "movetime"))
        return fail(call->error, "syntax error: Waltz has only the options ai and movetime");
    if (!argument_integer(call, 1, "the value", 0, INT_MAX, &value))
        return false;
    if (is_ai && !waltz_has_ai(value))
        return fail(call->error, "syntax error: ai is 1 to 9, 20 to 25 or 40 to 42");
    if (!is_ai && value % 1000)
        return fail(call->error, "syntax error: Waltz counts in whole seconds, so movetime is a "
                                 "multiple of 1000");
    if (is_ai)
        waltz->ai = value;
    else
        waltz->seconds = value / 1000;
    return true;
}

static bool quit(Call *call) {
    adapter_of(call)->done = true;
    return true;
}

static bool name(Call *call) {
    buffer_add(call->reply, "Waltz");
    return true;
}

static bool unknown(Call *call) {
    return fail(call->error, "unknown command");
}

static bool list_commands(Call *call);

/* Each handler looks at its own arguments. */
#define COMMAND(name, handler)                                                                     \
    { name, "", 0, ANY_NUMBER, handler, NULL }

static const Command UNKNOWN = COMMAND("", unknown);
static const Command COMMANDS[] = {
    COMMAND("protocol_version", handle_protocol_version),
    COMMAND("tzaar_protocol", handle_tzaar_protocol),
    COMMAND("name", name),
    COMMAND("list_commands", list_commands),
    COMMAND("newgame", newgame),
    COMMAND("setup", setup),
    COMMAND("position", position),
    COMMAND("play", play),
    COMMAND("genmove", genmove),
    COMMAND("time_settings", time_settings),
    COMMAND("time_increment", time_increment),
    COMMAND("time_left", time_left),
    COMMAND("set_option", set_option),
    COMMAND("quit", quit),
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static bool list_commands(Call *call) {
    for (int index = 0; index < COMMAND_COUNT; index++)
        buffer_printf(call->reply, "%s\n", COMMANDS[index].name);
    return true;
}

void adapter_init(Adapter *adapter, Waltz waltz) {
    *adapter = (Adapter){.waltz = waltz};
    position_start(&adapter->position, START_FIXED, 0);
}

bool adapter_serve(Adapter *adapter, const CommandLine *line, Buffer *reply, Error *error) {
    Dialect dialect = {COMMANDS, COMMAND_COUNT, adapter, true};
    const Command *command = dialect_find(&dialect, line->name);
    Call call = {.dialect = &dialect, .reply = reply, .error = error};
    ArgumentWords words = {0};
    bool served = dispatch(&call, command ? command : &UNKNOWN, line, &words);
    buffer_destroy(&words.text);
    return served;
}
