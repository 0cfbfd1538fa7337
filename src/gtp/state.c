#include "gtp/state.h"

#include "engine/threats.h"
#include "rules/notation.h"

static const char *const TYPE_KEYS[TYPES] = {"tzaar", "tzarra", "tott"};

static void write_turn(JsonWriter *json, const char *key, Turn turn) {
    json_write_string(json, key, turn.first == NO_ACTION ? NULL : turn_text(turn).text);
}

static void write_actions(JsonWriter *json, const char *key, const Action *actions, int count) {
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_write_string(json, NULL, action_text(actions[i]).text);
    json_close_array(json);
}

/* The position */

static void write_stacks(JsonWriter *json, const Position *position) {
    json_open_object(json, "stacks");
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = position->stacks[point];
        if (stack == EMPTY)
            continue;
        json_open_object(json, point_text(point).text);
        json_write_string(json, "colour", colour_name(stack_colour(stack)));
        json_write_string(json, "type", TYPE_KEYS[stack_type(stack)]);
        json_write_integer(json, "height", stack_height(stack));
        json_close_object(json);
    }
    json_close_object(json);
}

/* The actions are sorted, so those of one origin stand together. */
static void write_targets(JsonWriter *json, const Action *actions, int count) {
    json_open_object(json, "targets");
    for (int i = 0; i < count && actions[i] != PASS;) {
        Point origin = action_from(actions[i]);
        if (action_is_placement(actions[i]))
            json_open_array(json, (char[]){type_letter(action_placed_type(actions[i])), '\0'});
        else
            json_open_array(json, point_text(origin).text);
        for (; i < count && action_from(actions[i]) == origin; i++)
            json_write_string(json, NULL, point_text(action_to(actions[i])).text);
        json_close_array(json);
    }
    json_close_object(json);
}

static void write_position(JsonWriter *json, const Position *position) {
    static const char *const phases[] = {[PHASE_PLACE] = "place",
                                         [PHASE_OPENING] = "opening",
                                         [PHASE_FIRST] = "first",
                                         [PHASE_SECOND] = "second"};
    json_write_string(json, "position", position_text(position).text);
    json_write_string(json, "mover", colour_name(position->mover));
    json_write_string(json, "phase", position_is_over(position) ? NULL : phases[position->phase]);
    write_stacks(json, position);
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    write_actions(json, "actions", actions, count);
    write_targets(json, actions, count);
}

/* The sides */

static void write_counts(JsonWriter *json, const Position *position, Colour colour, bool in_hand) {
    json_open_object(json, in_hand ? "in_hand" : "showing");
    for (PieceType type = TZAAR; type < TYPES; type++)
        json_write_integer(json, TYPE_KEYS[type],
                           in_hand ? position_in_hand(position, colour, type)
                                   : set_size(position_showing(position, colour, type)));
    json_close_object(json);
}

static void write_clock(JsonWriter *json, const Clocks *clocks, Colour colour) {
    if (!clocks->running[colour]) {
        json_write_null(json, "clock");
        return;
    }
    json_open_object(json, "clock");
    json_write_decimal(json, "time", (double)clocks->sides[colour].left / SECOND, 3);
    json_write_integer(json, "stones", clocks->sides[colour].stones);
    json_close_object(json);
}

static void write_side(JsonWriter *json, const Session *session, const Record *record,
                       Colour colour) {
    const Position *position = &session->game.position;
    json_open_object(json, colour_name(colour));
    json_write_string(json, "name", record_get(record, name_property(colour)));
    write_counts(json, position, colour, false);
    if (position->phase == PHASE_PLACE)
        write_counts(json, position, colour, true);
    else
        json_write_null(json, "in_hand");
    Threats threats = threats_by(position, colour);
    write_actions(json, "captures", threats.captures, threats.capture_count);
    write_turn(json, "threat", threats.win);
    write_clock(json, &session->clocks, colour);
    json_close_object(json);
}

/* The game and its record */

static void write_last_turn(JsonWriter *json, const Game *game, PlayedTurn last) {
    const Step *step = &game->steps[game->step_count - 1];
    if (step > game->steps && step->before.phase == PHASE_SECOND)
        step--;
    Position before;
    position_restore(&before, &step->before);
    json_open_object(json, "last_turn");
    json_write_string(json, "colour", colour_name(last.colour));
    write_turn(json, "turn", last.turn);
    json_write_string(json, "position", position_text(&before).text);
    json_close_object(json);
}

static void write_game(JsonWriter *json, const Game *game, const RecordView *view) {
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    Outcome outcome = position_outcome(&game->position);
    if (view->current == node_line_end(view->record.root) && node_depth(view->current) == count)
        record_write_result(json, &view->record);
    else
        json_write_result(json, outcome.ending != END_NONE,
                          (Result){outcome.winner, (Reason)outcome.ending});
    if (count)
        write_last_turn(json, game, turns[count - 1]);
    else
        json_write_null(json, "last_turn");
    json_open_array(json, "history");
    for (int i = 0; i < count; i++)
        write_turn(json, NULL, turns[i].turn);
    json_close_array(json);
}

static int subtree_size(const Node *node) {
    int size = 1;
    for (const Node *child = node->child; child; child = child->sibling)
        size += subtree_size(child);
    return size;
}

static void write_node_number(JsonWriter *json, const char *key, const Node *node, int number) {
    if (node)
        json_write_integer(json, key, number);
    else
        json_write_null(json, key);
}

/* Writes the node and all that follows it, and returns the number of the next to be written. */
static int write_nodes(JsonWriter *json, const Node *node, int number, int parent) {
    json_open_object(json, NULL);
    write_node_number(json, "parent", node->parent, parent);
    json_open_array(json, "children");
    int next = number + 1;
    for (const Node *child = node->child; child; child = child->sibling) {
        json_write_integer(json, NULL, next);
        next += child->sibling ? subtree_size(child) : 0;
    }
    json_close_array(json);
    write_node_number(json, "next", node_next(node), number + 1);
    json_write_integer(json, "number", node_depth(node));
    json_write_string(json, "colour", node->parent ? colour_name(node->colour) : NULL);
    write_turn(json, "turn", node->turn);
    json_write_string(json, "comment", node_get(node, "C"));
    json_close_object(json);

    next = number + 1;
    for (const Node *child = node->child; child; child = child->sibling)
        next = write_nodes(json, child, next, number);
    return next;
}

static void write_record(JsonWriter *json, const Record *record) {
    Position start;
    game_start(&record->game, &start);
    json_open_object(json, "record");
    json_write_string(json, "start", position_text(&start).text);
    record_write_result(json, record);
    json_open_array(json, "warnings");
    if (record->loss.length)
        json_write_string(json, NULL, buffer_text(&record->loss));
    json_close_array(json);
    json_open_array(json, "nodes");
    write_nodes(json, record->root, 0, 0);
    json_close_array(json);
    json_close_object(json);
}

void state_write(const Session *session, const RecordView *view, Buffer *out) {
    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    write_position(&json, &session->game.position);
    write_side(&json, session, &view->record, WHITE);
    write_side(&json, session, &view->record, BLACK);
    write_game(&json, &session->game, view);
    json_write_integer(&json, "node", node_number(&view->record, view->current));
    write_record(&json, &view->record);
    json_close_object(&json);
}
