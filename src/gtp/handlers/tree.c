/* Commands that walk through the record and edit it. */
#include "base/percent.h"
#include "engine/session_record.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "rules/notation.h"

#include <string.h>

static bool walk_turns(Call *call, Walk walk) {
    int count = 1;
    return (!call->count || argument_integer(call, 0, "the count", 0, INT_MAX, &count)) &&
           session_walk(call->session, walk, count, call->error);
}

bool handle_back(Call *call) {
    return walk_turns(call, WALK_BACK);
}

bool handle_forward(Call *call) {
    return walk_turns(call, WALK_FORWARD);
}

bool handle_variation(Call *call) {
    int number = 0;
    if (call->count)
        return argument_integer(call, 0, "the variation", 0, INT_MAX, &number) &&
               session_walk(call->session, WALK_TO_CHILD, number, call->error);
    RecordView view = {0};
    bool viewed = session_view_whole(call->session, &view, call->error);
    for (const Node *child = viewed ? view.current->child : NULL; child; child = child->sibling)
        buffer_printf(call->reply, "%d %s\n", number++, turn_text(child->turn).text);
    record_destroy(&view.record);
    return viewed;
}

bool handle_goto(Call *call) {
    if (argument_is(call, 0, "end"))
        return session_walk(call->session, WALK_TO_END, 0, call->error);
    int number = 0;
    return argument_integer(call, 0, "the node", 0, INT_MAX, &number) &&
           session_walk(call->session, WALK_TO_NODE, number, call->error);
}

bool handle_try_turn(Call *call) {
    Turn turn;
    return arguments_turn(call, 0, &turn) && session_try(call->session, turn, call->error);
}

bool handle_promote(Call *call) {
    if (call->count && !argument_is(call, 0, "end"))
        return argument_refuse(call, 0, "end");
    return session_promote(call->session, call->count, call->error);
}

bool handle_delete_turn(Call *call) {
    return session_delete_turn(call->session, call->error);
}

/* Without any text, text->data stays null. */
static bool read_text(Call *call, int first, Buffer *text) {
    percent_decode(arguments_from(call, first), text);
    if (text->failed)
        return fail(call->error, "out of memory");
    return strlen(buffer_text(text)) == text->length ||
           fail(call->error, "syntax error: the text holds a zero byte");
}

bool handle_set_comment(Call *call) {
    Buffer text = {0};
    bool set =
        read_text(call, 0, &text) && session_set_comment(call->session, text.data, call->error);
    buffer_destroy(&text);
    return set;
}

bool handle_get_comment(Call *call) {
    RecordView view = {0};
    bool viewed = session_view(call->session, &view, call->error);
    const char *comment = viewed ? node_get(view.current, "C") : NULL;
    if (comment)
        percent_encode(comment, PERCENT_LINE, call->reply);
    record_destroy(&view.record);
    return viewed;
}

bool handle_set_name(Call *call) {
    Colour colour = WHITE;
    Buffer text = {0};
    bool set = argument_colour(call, 0, &colour) && read_text(call, 1, &text) &&
               session_set_name(call->session, colour, text.data, call->error);
    buffer_destroy(&text);
    return set;
}

bool handle_set_result(Call *call) {
    if (call->count == 1 && argument_is(call, 0, "none"))
        return session_set_result(call->session, NULL, call->error);
    if (call->count == 1)
        return fail(call->error,
                    "syntax error: give the winner and the reason, as in white resign");
    Result result = {0};
    if (!argument_colour(call, 0, &result.winner))
        return false;
    for (result.reason = REASON_RESIGN; result.reason < REASONS; result.reason++)
        if (argument_is(call, 1, reason_name(result.reason)))
            return session_set_result(call->session, &result, call->error);
    return argument_refuse(call, 1, "a way to win off the board, such as resign or time");
}
