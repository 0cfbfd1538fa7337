#include "match/waltz/adapter.h"

#include "engine/blocking_runner.h"
#include "engine/session_record.h"
#include "gtp/arguments.h"
#include "gtp/gtp.h"
#include "rules/notation.h"

#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 1, OVERRUN = 2 /* in the endgame it can spend its limit twice */ };

static int seconds_for_turn(const Session *session, int limit) {
    const Position *position = &session->game.position;
    if (!session->clocks.running[position->mover])
        return limit ? limit : DEFAULT_SECONDS;
    Budget budget = budget_for_turn(&session->clocks.sides[position->mover], 0, position);
    int share = (int)(budget.aim / OVERRUN / SECOND);
    if (!share) {
        fputs("tzaar-waltz: Waltz takes no limit below a second, and may lose on time\n", stderr);
        return 1;
    }
    return limit && limit < share ? limit : share;
}

static bool genmove(Call *call) {
    Session *session = call->session;
    if (!argument_mover(call, 0))
        return false;
    Waltz waltz = *(Waltz *)call->dialect->state;
    waltz.seconds = seconds_for_turn(session, waltz.seconds);
    Micros started = clock_now();
    Turn turn;
    if (!waltz_run(&waltz, &session->game.position, &turn, call->error))
        return false;
    clocks_charge(&session->clocks, session->game.position.mover, clock_now() - started);
    buffer_add(call->reply, turn_text(turn).text);
    return session_play(session, turn, call->error);
}

static bool set_option(Call *call) {
    Waltz *waltz = call->dialect->state;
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

static bool name(Call *call) {
    buffer_add(call->reply, "Waltz");
    return true;
}

static const Command OWN[] = {
    {"name", "", 0, 0, name, "print the engine's name"},
    {"genmove", "COLOUR", 1, 1, genmove, "let Waltz play a turn"},
    {"set_option", "NAME VALUE", 2, 2, set_option, "change ai or movetime"},
};

/* Those that are not its own are the standard ones. */
static const char *const LISTED[] = {
    "protocol_version", "tzaar_protocol", "name",    "list_commands", "newgame",        "setup",
    "position",         "play",           "genmove", "time_settings", "time_increment", "time_left",
    "set_option",       "quit",           "help"};

enum { COMMANDS = sizeof LISTED / sizeof *LISTED };

/* It answers one command at a time and has nothing to do meanwhile, so it needs no event loop. */
static bool converse(Gtp *gtp) {
    Queue *output = gtp_output(gtp);
    for (GtpState state = GTP_READY; state != GTP_ENDED;) {
        state = gtp_serve(gtp);
        size_t length = queue_length(output);
        if (state == GTP_FAILED ||
            (length && (!fwrite(queue_bytes(output), length, 1, stdout) || fflush(stdout))))
            return false;
        queue_drop(output, length);
        if (state != GTP_WAITING)
            continue;
        char bytes[4096];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0)
            gtp_receive(gtp, bytes, (size_t)count);
        else
            gtp_end_input(gtp);
    }
    return true;
}

bool adapter_serve(Waltz waltz) {
    const Dialect own = {.commands = OWN, .count = sizeof OWN / sizeof *OWN};
    Command commands[COMMANDS];
    for (int index = 0; index < COMMANDS; index++)
        commands[index] = *command_find(&own, LISTED[index]);
    Dialect dialect = {commands, COMMANDS, .alone = true, .state = &waltz};
    SessionSettings settings = {.options = options_initial()};
    BlockingRunner runner;
    blocking_runner_init(&runner, NULL, NULL);
    Gtp *gtp = gtp_create(&runner.runner, (GtpSettings){&settings, .dialect = &dialect});
    bool ok = gtp && converse(gtp);
    if (gtp)
        gtp_destroy(gtp);
    blocking_runner_destroy(&runner);
    return ok;
}
