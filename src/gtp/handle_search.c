/* Commands that search. Each starts its search, and replies from a finisher when it ends. */
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "gtp/info.h"
#include "rules/notation.h"

#include <inttypes.h>

#define CENTISECOND (10 * MILLISECOND)

static bool reply_with_turn(Call *call, const Task *search) {
    bool resigns = session_would_resign(call->session, search);
    buffer_add(call->reply, resigns ? "resign" : turn_text(task_best_turn(search)).text);
    return true;
}

static bool play_and_reply(Call *call, const Task *search) {
    reply_with_turn(call, search);
    return session_would_resign(call->session, search) ||
           session_play(call->session, call->session->plan, call->error);
}

bool handle_genmove(Call *call) {
    return argument_mover(call, 0) &&
           session_choose_turn(call->session, call_await(call, play_and_reply), call->error);
}

bool handle_reg_genmove(Call *call) {
    return argument_mover(call, 0) &&
           session_think(call->session, call_await(call, reply_with_turn), call->error);
}

bool handle_analyze(Call *call) {
    Colour colour = call->session->game.position.mover;
    int interval = 0;
    int lines = 1;
    int first_keyword = call->count && colour_parse(call->arguments[0], &colour) ? 1 : 0;
    for (int i = first_keyword; i < call->count; i += 2) {
        bool read = false;
        if (argument_is(call, i, "interval"))
            read = argument_integer(call, i + 1, "the interval", 0, INT_MAX, &interval);
        else if (argument_is(call, i, "lines"))
            read = argument_integer(call, i + 1, "the number of lines", 1, MAX_LINES, &lines);
        else
            argument_refuse(call, i, i ? "interval or lines" : "a colour, interval or lines");
        if (!read)
            return false;
    }
    return session_check_mover(call->session, colour, call->error) &&
           session_analyze(call->session, lines, call_stream(call, interval * CENTISECOND),
                           call->error);
}

static bool reply_with_verdict(Call *call, const Task *task) {
    if (task->solution.verdict == VERDICT_WIN)
        buffer_printf(call->reply, "win %s", turn_text(task->solution.turn).text);
    else
        buffer_add(call->reply, task->solution.verdict == VERDICT_LOSS ? "loss" : "unknown");
    return true;
}

bool handle_solve(Call *call) {
    Micros time = 0;
    return (!call->count || argument_seconds(call, 0, "the time", &time)) &&
           session_solve(call->session, time, call_await(call, reply_with_verdict), call->error);
}

static bool reply_with_count(Call *call, const Task *task) {
    buffer_printf(call->reply, "%" PRIu64, task->count);
    return true;
}

bool handle_perft(Call *call) {
    int depth = 0;
    return argument_integer(call, 0, "the depth", 0, MAX_DEPTH, &depth) &&
           session_perft(call->session, depth, call_await(call, reply_with_count), call->error);
}

bool handle_search_info(Call *call) {
    const Session *session = call->session;
    if (!session->last_line.turn_count)
        return fail(call->error, "no search has finished in this game");
    info_write_line(call->reply, &session->last_line, 0, session->last_nodes);
    return true;
}

/* It did its work on arrival, and only pondering can be left. */
bool handle_stop(Call *call) {
    session_abandon(call->session);
    return true;
}
