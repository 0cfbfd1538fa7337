/* Commands that describe the game. */
#include "gtp/handlers.h"
#include "rules/notation.h"

bool handle_position(Call *call) {
    buffer_add(call->reply, position_text(&call->session->game.position).text);
    return true;
}

/* The point that a player picks first. */
static Point action_origin(Action action) {
    return action_is_placement(action) ? action_to(action) : action_from(action);
}

bool handle_legal_actions(Call *call) {
    Point origin = NO_POINT;
    if (call->count && !point_parse(call->arguments[0], &origin, call->error))
        return fail_within(call->error, "syntax error");
    Action actions[MAX_ACTIONS];
    int count = legal_actions(&call->session->game.position, actions);
    for (int i = 0; i < count; i++) {
        if (call->count && action_origin(actions[i]) != origin)
            continue;
        if (call->reply->length)
            buffer_add_char(call->reply, ' ');
        buffer_add(call->reply, action_text(actions[i]).text);
    }
    return true;
}

bool handle_result(Call *call) {
    Outcome outcome = position_outcome(&call->session->game.position);
    if (outcome.ending != END_NONE)
        buffer_printf(call->reply, "%s ", colour_name(outcome.winner));
    buffer_add(call->reply, ending_name(outcome.ending));
    return true;
}

bool handle_final_score(Call *call) {
    Outcome outcome = position_outcome(&call->session->game.position);
    if (outcome.ending == END_NONE)
        return fail(call->error, "cannot score: the game is not over");
    buffer_add(call->reply, outcome.winner == WHITE ? "W+1" : "B+1");
    return true;
}

bool handle_history(Call *call) {
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(&call->session->game, turns);
    for (int i = 0; i < count; i++)
        buffer_printf(call->reply, "%s\n", turn_text(turns[i].turn).text);
    return true;
}
