/* Commands that begin or change the game. */
#include "base/number.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"

static bool read_start(Call *call, StartChoice *choice) {
    *choice = (StartChoice){.seeded = call->count > 1};
    if (!start_parse(call->arguments[0], &choice->start))
        return argument_refuse(call, 0, "a start (" START_NAMES ")");
    if (!choice->seeded)
        return true;
    if (!start_takes_seed(choice->start))
        return fail(call->error, "syntax error: only a random or balanced start takes a seed");
    return parse_unsigned(call->arguments[1], &choice->seed) ||
           argument_refuse(call, 1, "a seed (a whole number from 0 to 2^64 - 1)");
}

bool handle_newgame(Call *call) {
    StartChoice choice = call->session->settings->start;
    if (call->count && !read_start(call, &choice))
        return false;
    session_new_game(call->session, choice);
    return handle_position(call);
}

bool handle_clear_board(Call *call) {
    session_new_game(call->session, call->session->settings->start);
    return true;
}

bool handle_boardsize(Call *call) {
    int size = 0;
    return argument_integer(call, 0, "the size", 0, INT_MAX, &size) &&
           (size == GRID || fail(call->error, "unacceptable size: the board's is %d", GRID));
}

bool handle_komi(Call *call) {
    double komi = 0;
    return parse_real(call->arguments[0], &komi) || argument_refuse(call, 0, "a number");
}

bool handle_setup(Call *call) {
    Position position;
    if (!arguments_position(call, &position))
        return false;
    session_setup(call->session, &position);
    return true;
}

bool handle_play(Call *call) {
    Colour colour = WHITE;
    if (!argument_colour(call, 0, &colour))
        return false;
    if (call->count == 2 && argument_is(call, 1, "resign"))
        return true;
    Turn turn;
    return arguments_turn(call, 1, &turn) &&
           session_check_mover(call->session, colour, call->error) &&
           session_play(call->session, turn, call->error);
}

bool handle_undo(Call *call) {
    return session_undo(call->session, call->error);
}
