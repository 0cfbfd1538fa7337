/* Commands that search. Each starts its search, and replies from a finisher when it ends. */
#include "base/number.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "gtp/info.h"
#include "gtp/search_json.h"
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

static bool is_limit(const Call *call, int index) {
    return argument_is(call, index, "nodes") || argument_is(call, index, "depth") ||
           argument_is(call, index, "time");
}

/* Reads a limit's name and its value. */
static bool read_limit(Call *call, int index, Limits *limits) {
    if (argument_is(call, index, "depth"))
        return argument_integer(call, index + 1, "the depth", 1, MAX_DEPTH, &limits->depth);
    if (argument_is(call, index, "time"))
        return argument_seconds(call, index + 1, "the time", &limits->time) &&
               (limits->time || argument_refuse(call, index + 1, "a time above 0"));
    int64_t nodes = 0;
    if (index + 1 == call->count ||
        !parse_integer(call->arguments[index + 1], 1, INT64_MAX, &nodes))
        return argument_refuse(call, index + 1, "a number of nodes, from 1 to 2^63 - 1");
    limits->nodes = (uint64_t)nodes;
    return true;
}

static bool read_limits(Call *call, Limits *limits) {
    for (int i = 0; i < call->count; i += 2)
        if (is_limit(call, i) ? !read_limit(call, i, limits)
                              : !argument_refuse(call, i, "nodes, depth or time"))
            return false;
    return true;
}

static bool reply_with_hint(Call *call, const Task *search) {
    buffer_add(call->reply, turn_text(task_best_turn(search)).text);
    return true;
}

bool handle_hint(Call *call) {
    Analysis analysis = {0};
    if (!read_limits(call, &analysis.limits))
        return false;
    Listener listener = call_await(call, reply_with_hint);
    return call->count ? session_analyze(call->session, &analysis, listener, call->error)
                       : session_advise(call->session, listener, call->error);
}

static bool is_analysis_keyword(const Call *call, int index) {
    return is_limit(call, index) || argument_is(call, index, "interval") ||
           argument_is(call, index, "lines") || argument_is(call, index, "only");
}

/* Reads the turns after `only`, and moves `index` past them. */
static bool read_only(Call *call, int *index, Analysis *analysis) {
    if (++*index == call->count || is_analysis_keyword(call, *index))
        return fail(call->error, "syntax error: name at least one turn after \"only\"");
    for (; *index < call->count && !is_analysis_keyword(call, *index); ++*index) {
        if (analysis->only_count == MAX_LINES)
            return fail(call->error, "syntax error: \"only\" takes at most %d turns", MAX_LINES);
        Position position = call->session->game.position;
        Turn *turn = &analysis->only[analysis->only_count++];
        if (!argument_turn(call, *index, turn) || !check_turn(&position, turn, call->error))
            return false;
    }
    return true;
}

static bool read_analysis_key(Call *call, int index, Analysis *analysis, int *interval) {
    if (is_limit(call, index))
        return read_limit(call, index, &analysis->limits);
    if (argument_is(call, index, "interval"))
        return argument_integer(call, index + 1, "the interval", 0, INT_MAX, interval);
    if (argument_is(call, index, "lines"))
        return argument_integer(call, index + 1, "the number of lines", 1, MAX_LINES,
                                &analysis->lines);
    return argument_refuse(call, index,
                           index ? "interval, lines, nodes, depth, time or only"
                                 : "a colour, interval, lines, nodes, depth, time or only");
}

static bool reply_with_report(Call *call, const Task *search) {
    info_write_report(call->reply, &search->report);
    return true;
}

bool handle_analyze(Call *call) {
    Colour colour = call->session->game.position.mover;
    Analysis analysis = {0};
    int interval = 0;
    for (int i = call->count && colour_parse(call->arguments[0], &colour); i < call->count;) {
        bool only = argument_is(call, i, "only");
        if (only ? !read_only(call, &i, &analysis)
                 : !read_analysis_key(call, i, &analysis, &interval))
            return false;
        i += only ? 0 : 2;
    }
    if (!analysis.lines)
        analysis.lines = analysis.only_count;
    if (!session_check_mover(call->session, colour, call->error))
        return false;
    Listener listener = limits_given(analysis.limits)
                            ? call_await_streaming(call, interval * CENTISECOND, reply_with_report)
                            : call_stream(call, interval * CENTISECOND);
    return session_analyze(call->session, &analysis, listener, call->error);
}

bool handle_evaluate(Call *call) {
    PositionReport report;
    if (!session_evaluate(call->session, &report, call->error))
        return false;
    JsonWriter json = {.out = call->reply};
    json_open_object(&json, NULL);
    json_write_evaluation(&json, &report);
    json_close_object(&json);
    return true;
}

static bool reply_with_visits(Call *call, const Task *search) {
    JsonWriter json = {.out = call->reply};
    json_open_object(&json, NULL);
    json_write_search(&json, &search->report);
    json_write_visits(&json, &search->visits);
    json_close_object(&json);
    return true;
}

bool handle_visits(Call *call) {
    Limits limits = {0};
    return read_limits(call, &limits) &&
           session_count_visits(call->session, limits, call_await(call, reply_with_visits),
                                call->error);
}

static bool reply_with_review(Call *call, const Task *task) {
    buffer_printf(call->reply, "%s\n", buffer_text(&task->review));
    call->reply->failed |= task->review.failed;
    return true;
}

static bool read_strength(Call *call, int index, StrengthChoice *strength) {
    if (index + 1 == call->count)
        return argument_refuse(call, index + 1, "a strength");
    const char *value = call->arguments[index + 1];
    return (argument_is(call, index, "level")
                ? strength_read_level(value, strength, call->error)
                : strength_read_rating(value, strength, call->error)) ||
           fail_within(call->error, "syntax error");
}

bool handle_review(Call *call) {
    Limits limits = {0};
    StrengthChoice strength = {0};
    for (int i = 0; i < call->count; i += 2) {
        bool is_strength = argument_is(call, i, "level") || argument_is(call, i, "rating");
        if (!is_strength && !argument_is(call, i, "nodes") && !argument_is(call, i, "time"))
            return argument_refuse(call, i, "nodes, time, level or rating");
        if (is_strength ? !read_strength(call, i, &strength) : !read_limit(call, i, &limits))
            return false;
    }
    return session_review(call->session, limits, strength,
                          call_await_streaming(call, 0, reply_with_review), call->error);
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
    info_write_line(call->reply, &session->last_line, 0, session->last_nodes, session->last_rating);
    return true;
}

/* It did its work on arrival, and only pondering can be left. */
bool handle_stop(Call *call) {
    session_abandon(call->session);
    return true;
}
