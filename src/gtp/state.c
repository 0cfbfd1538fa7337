#include "gtp/state.h"

#include "base/json.h"
#include "engine/threats.h"
#include "rules/notation.h"

static const char *const TYPE_KEYS[TYPES] = {"tzaar", "tzarra", "tott"};

/* Ends an array or an object, each of whose items was written with a comma after it. */
static void close_list(Buffer *out, char bracket) {
    if (out->length && out->data[out->length - 1] == ',')
        out->length--;
    buffer_add_char(out, bracket);
}

static void write_turn(Turn turn, Buffer *out) {
    json_add_string(out, turn.first == NO_ACTION ? NULL : turn_text(turn).text);
}

static void write_actions(const Action *actions, int count, Buffer *out) {
    buffer_add_char(out, '[');
    for (int i = 0; i < count; i++)
        buffer_printf(out, "\"%s\",", action_text(actions[i]).text);
    close_list(out, ']');
}

static void write_result(bool decided, Result result, Buffer *out) {
    if (decided)
        buffer_printf(out, "{\"winner\":\"%s\",\"reason\":\"%s\"}", colour_name(result.winner),
                      reason_name(result.reason));
    else
        buffer_add(out, "null");
}

void state_write_result(const Record *record, Buffer *out) {
    Result result = {0};
    bool decided = record_result(record, &result);
    write_result(decided, result, out);
}

/* The position */

static void write_stacks(const Position *position, Buffer *out) {
    buffer_add(out, ",\"stacks\":{");
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = position->stacks[point];
        if (stack != EMPTY)
            buffer_printf(out, "\"%s\":{\"colour\":\"%s\",\"type\":\"%s\",\"height\":%d},",
                          point_text(point).text, colour_name(stack_colour(stack)),
                          TYPE_KEYS[stack_type(stack)], stack_height(stack));
    }
    close_list(out, '}');
}

/* The actions are sorted, so those of one origin stand together. */
static void write_targets(const Action *actions, int count, Buffer *out) {
    buffer_add(out, ",\"targets\":{");
    for (int i = 0; i < count && actions[i] != PASS;) {
        Point origin = action_from(actions[i]);
        if (action_is_placement(actions[i]))
            buffer_printf(out, "\"%c\":[", type_letter(action_placed_type(actions[i])));
        else
            buffer_printf(out, "\"%s\":[", point_text(origin).text);
        for (; i < count && action_from(actions[i]) == origin; i++)
            buffer_printf(out, "\"%s\",", point_text(action_to(actions[i])).text);
        close_list(out, ']');
        buffer_add_char(out, ',');
    }
    close_list(out, '}');
}

static void write_position(const Position *position, Buffer *out) {
    static const char *const phases[] = {[PHASE_PLACE] = "place",
                                         [PHASE_OPENING] = "opening",
                                         [PHASE_FIRST] = "first",
                                         [PHASE_SECOND] = "second"};
    buffer_printf(out,
                  "\"position\":\"%s\",\"mover\":\"%s\",\"phase\":", position_text(position).text,
                  colour_name(position->mover));
    json_add_string(out, position_is_over(position) ? NULL : phases[position->phase]);
    write_stacks(position, out);
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    buffer_add(out, ",\"actions\":");
    write_actions(actions, count, out);
    write_targets(actions, count, out);
}

/* The sides */

static void write_counts(const Position *position, Colour colour, bool in_hand, Buffer *out) {
    buffer_add_char(out, '{');
    for (PieceType type = TZAAR; type < TYPES; type++)
        buffer_printf(out, "\"%s\":%d,", TYPE_KEYS[type],
                      in_hand ? position_in_hand(position, colour, type)
                              : set_size(position_showing(position, colour, type)));
    close_list(out, '}');
}

static void write_clock(const Clocks *clocks, Colour colour, Buffer *out) {
    if (!clocks->running[colour]) {
        buffer_add(out, "null");
        return;
    }
    buffer_add(out, "{\"time\":");
    json_add_decimal(out, (double)clocks->sides[colour].left / SECOND, 3);
    buffer_printf(out, ",\"stones\":%d}", clocks->sides[colour].stones);
}

static void write_side(const Session *session, const Record *record, Colour colour, Buffer *out) {
    const Position *position = &session->game.position;
    buffer_printf(out, ",\"%s\":{\"name\":", colour_name(colour));
    json_add_string(out, record_get(record, name_property(colour)));
    buffer_add(out, ",\"showing\":");
    write_counts(position, colour, false, out);
    buffer_add(out, ",\"in_hand\":");
    if (position->phase == PHASE_PLACE)
        write_counts(position, colour, true, out);
    else
        buffer_add(out, "null");
    Threats threats = threats_by(position, colour);
    buffer_add(out, ",\"captures\":");
    write_actions(threats.captures, threats.capture_count, out);
    buffer_add(out, ",\"threat\":");
    write_turn(threats.win, out);
    buffer_add(out, ",\"clock\":");
    write_clock(&session->clocks, colour, out);
    buffer_add_char(out, '}');
}

/* The game and its record */

static void write_last_turn(const Game *game, PlayedTurn last, Buffer *out) {
    const Step *step = &game->steps[game->step_count - 1];
    if (step > game->steps && step->before.phase == PHASE_SECOND)
        step--;
    Position before;
    position_restore(&before, &step->before);
    buffer_printf(out, "{\"colour\":\"%s\",\"turn\":\"%s\",\"position\":\"%s\"}",
                  colour_name(last.colour), turn_text(last.turn).text, position_text(&before).text);
}

static void write_game(const Game *game, const RecordView *view, Buffer *out) {
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    Outcome outcome = position_outcome(&game->position);
    buffer_add(out, ",\"result\":");
    if (view->current == node_line_end(view->record.root) && node_depth(view->current) == count)
        state_write_result(&view->record, out);
    else
        write_result(outcome.ending != END_NONE, (Result){outcome.winner, (Reason)outcome.ending},
                     out);
    buffer_add(out, ",\"last_turn\":");
    if (count)
        write_last_turn(game, turns[count - 1], out);
    else
        buffer_add(out, "null");
    buffer_add(out, ",\"history\":[");
    for (int i = 0; i < count; i++)
        buffer_printf(out, "\"%s\",", turn_text(turns[i].turn).text);
    close_list(out, ']');
}

static int subtree_size(const Node *node) {
    int size = 1;
    for (const Node *child = node->child; child; child = child->sibling)
        size += subtree_size(child);
    return size;
}

static void write_number_or_null(bool exists, int number, Buffer *out) {
    if (exists)
        buffer_printf(out, "%d", number);
    else
        buffer_add(out, "null");
}

/* Writes the node and all that follows it, and returns the number of the next to be written. */
static int write_nodes(const Node *node, int number, int parent, Buffer *out) {
    buffer_add(out, "{\"parent\":");
    write_number_or_null(node->parent, parent, out);
    buffer_add(out, ",\"children\":[");
    int next = number + 1;
    for (const Node *child = node->child; child; child = child->sibling) {
        buffer_printf(out, "%d,", next);
        next += child->sibling ? subtree_size(child) : 0;
    }
    close_list(out, ']');
    buffer_add(out, ",\"next\":");
    write_number_or_null(node_next(node), number + 1, out);
    buffer_printf(out, ",\"number\":%d,\"colour\":", node_depth(node));
    json_add_string(out, node->parent ? colour_name(node->colour) : NULL);
    buffer_add(out, ",\"turn\":");
    write_turn(node->turn, out);
    buffer_add(out, ",\"comment\":");
    json_add_string(out, node_get(node, "C"));
    buffer_add(out, "},");

    next = number + 1;
    for (const Node *child = node->child; child; child = child->sibling)
        next = write_nodes(child, next, number, out);
    return next;
}

static void write_record(const Record *record, Buffer *out) {
    Position start;
    game_start(&record->game, &start);
    buffer_printf(out, ",\"record\":{\"start\":\"%s\",\"result\":", position_text(&start).text);
    state_write_result(record, out);
    buffer_add(out, ",\"warnings\":[");
    if (record->loss.length)
        json_add_string(out, buffer_text(&record->loss));
    buffer_add(out, "],\"nodes\":[");
    write_nodes(record->root, 0, 0, out);
    close_list(out, ']');
    buffer_add_char(out, '}');
}

void state_write(const Session *session, const RecordView *view, Buffer *out) {
    buffer_add_char(out, '{');
    write_position(&session->game.position, out);
    write_side(session, &view->record, WHITE, out);
    write_side(session, &view->record, BLACK, out);
    write_game(&session->game, view, out);
    buffer_printf(out, ",\"node\":%d", node_number(&view->record, view->current));
    write_record(&view->record, out);
    buffer_add_char(out, '}');
}
