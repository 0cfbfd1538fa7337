/* Commands that describe the game. */
#include "draw/svg.h"
#include "engine/threats.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "gtp/state.h"
#include "rules/notation.h"
#include "rules/turns.h"

bool handle_position(Call *call) {
    buffer_add(call->reply, position_text(&call->session->game.position).text);
    return true;
}

/* The point that a player picks first. */
static Point action_origin(Action action) {
    return action_is_placement(action) ? action_to(action) : action_from(action);
}

static void add_turn(void *context, Turn turn) {
    Buffer *reply = context;
    if (reply->length)
        buffer_add_char(reply, ' ');
    buffer_add(reply, turn_text(turn).text);
}

bool handle_legal_actions(Call *call) {
    Point origin = NO_POINT;
    if (call->count && !point_parse(call->arguments[0], &origin, call->error))
        return fail_within(call->error, "syntax error");
    Action actions[MAX_ACTIONS];
    int count = legal_actions(&call->session->game.position, actions);
    for (int i = 0; i < count; i++)
        if (!call->count || action_origin(actions[i]) == origin)
            add_turn(call->reply, (Turn){actions[i], NO_ACTION});
    return true;
}

bool handle_legal_turns(Call *call) {
    visit_legal_turns(&call->session->game.position, add_turn, call->reply);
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

bool handle_state(Call *call) {
    RecordView view = {0};
    bool viewed = session_view(call->session, &view, call->error);
    if (viewed)
        state_write(call->session, &view, call->reply);
    record_destroy(&view.record);
    return viewed;
}

bool handle_diagram(Call *call) {
    const Position *position = &call->session->game.position;
    Position after = *position;
    Turn turn = {0};
    if (call->count && !(arguments_turn(call, 0, &turn) && check_turn(&after, &turn, call->error)))
        return false;
    svg_write(position, turn, call->reply);
    return true;
}

bool handle_threats(Call *call) {
    const Position *position = &call->session->game.position;
    Colour colour = position->mover;
    if (call->count && !argument_colour(call, 0, &colour))
        return false;
    Threats threats = threats_by(position, opponent(colour));
    bool attacked[POINTS] = {false};
    for (int i = 0; i < threats.capture_count; i++)
        attacked[action_to(threats.captures[i])] = true;
    buffer_add(call->reply, "attacked");
    for (Point point = 0; point < POINTS; point++)
        if (attacked[point])
            buffer_printf(call->reply, " %s", point_text(point).text);
    buffer_add(call->reply, "\ncaptures");
    for (int i = 0; i < threats.capture_count; i++)
        buffer_printf(call->reply, " %s", action_text(threats.captures[i]).text);
    buffer_printf(call->reply, "\nwin %s",
                  threats.win.first == NO_ACTION ? "none" : turn_text(threats.win).text);
    return true;
}

bool handle_check_turns(Call *call) {
    Position position = call->session->game.position;
    for (int i = 0; i < call->count; i++) {
        Turn turn;
        if (!argument_turn(call, i, &turn) || !check_turn(&position, &turn, call->error)) {
            Error cause = *call->error;
            return call->count > 1 &&
                   fail(call->error, "%.400s (turn %d of these)", cause.text, i + 1);
        }
        buffer_printf(call->reply, "%s\n", position_text(&position).text);
    }
    return true;
}

bool handle_check_position(Call *call) {
    Position position;
    if (!arguments_position(call, &position))
        return false;
    buffer_add(call->reply, position_text(&position).text);
    return true;
}
