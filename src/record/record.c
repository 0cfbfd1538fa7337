#include "record/record.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Later losses are not spelled out. */
enum { LOSS_BYTES = 400 };

static void free_nodes(Record *record, Node *node) {
    for (Node *next = NULL; node; node = next) {
        next = node->sibling;
        free_nodes(record, node->child);
        buffer_destroy(&node->properties);
        free(node);
        record->node_count--;
    }
}

void record_destroy(Record *record) {
    free_nodes(record, record->root);
    record->root = NULL;
    record->shortened = false;
    buffer_destroy(&record->loss);
    buffer_destroy(&record->origin);
}

Node *record_add_node(Record *record, Node *parent, PlayedTurn played, Error *error) {
    Node *node = record->node_count < MAX_NODES ? malloc(sizeof *node) : NULL;
    if (!node) {
        if (record->node_count < MAX_NODES)
            fail(error, "out of memory");
        else
            fail(error, "the record has reached its limit of %d turns", MAX_NODES);
        return NULL;
    }
    *node = (Node){.parent = parent, .turn = played.turn, .colour = played.colour};
    record->node_count++;
    if (parent) {
        *(parent->child ? &parent->last_child->sibling : &parent->child) = node;
        parent->last_child = node;
    }
    return node;
}

static void unlink_node(Node *node) {
    Node *parent = node->parent;
    Node *previous = NULL;
    for (Node *other = parent->child; other != node; other = other->sibling)
        previous = other;
    *(previous ? &previous->sibling : &parent->child) = node->sibling;
    if (parent->last_child == node)
        parent->last_child = previous;
    node->sibling = NULL;
}

/* Makes it the turn that continues its parent's line. */
static void put_first(Node *node) {
    Node *parent = node->parent;
    unlink_node(node);
    node->sibling = parent->child;
    parent->child = node;
    if (!node->sibling)
        parent->last_child = node;
    parent->ends_line = parent->vacant = false;
}

static void remove_node(Record *record, Node *node) {
    Node *parent = node->parent;
    unlink_node(node);
    free_nodes(record, node);
    if (!parent->child)
        parent->ends_line = parent->vacant = false;
}

static void play_to(const Node *node, Game *game) {
    if (!node->parent)
        return;
    play_to(node->parent, game);
    game_play(game, node->turn, NULL);
}

void record_line(const Record *record, const Node *node, Game *game) {
    Position start;
    game_start(&record->game, &start);
    game_init(game, &start);
    play_to(node, game);
}

static bool same_turn(Turn one, Turn other) {
    return one.first == other.first && one.second == other.second;
}

/* Brings `game` up to date with the tree, and tells whether it had to. */
static bool follow_main_line(Record *record) {
    const Game *game = &record->game;
    const Node *last = record->root;
    int count = 0;
    bool same = true;
    for (const Node *next = NULL; (next = node_next(last)); last = next, count++)
        same = same && count < game->step_count && same_turn(game->steps[count].turn, next->turn);
    if (same && count == game->step_count)
        return false;
    record_line(record, last, &record->game);
    return true;
}

static void finish_edit(Record *record) {
    if (follow_main_line(record))
        node_set(record->root, "RE", NULL);
}

bool record_init(Record *record, const Game *game, Error *error) {
    record_destroy(record);
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    Node *node = record->root = record_add_node(record, NULL, (PlayedTurn){0}, error);
    for (int i = 0; node && i < count; i++)
        node = record_add_node(record, node, turns[i], error);
    if (!node)
        return false;
    node->half = count > 0 && game->position.phase == PHASE_SECOND;
    if (game != &record->game)
        record->game = *game;
    follow_main_line(record);
    return true;
}

static void copy_buffer(Buffer *copy, const Buffer *buffer) {
    buffer_append(copy, buffer->data, buffer->length);
    copy->failed |= buffer->failed;
}

static Node *copy_node(Record *record, Node *parent, const Node *node, Error *error) {
    Node *copy = record_add_node(record, parent, (PlayedTurn){node->colour, node->turn}, error);
    if (!copy)
        return NULL;
    if (!parent)
        record->root = copy;
    copy->half = node->half;
    copy->ends_line = node->ends_line;
    copy->vacant = node->vacant;
    copy->loaded = node->loaded;
    copy_buffer(&copy->properties, &node->properties);
    for (const Node *child = node->child; child; child = child->sibling)
        if (!copy_node(record, copy, child, error))
            return NULL;
    return copy;
}

bool record_copy(Record *copy, const Record *record, Error *error) {
    record_destroy(copy);
    copy->game = record->game;
    copy->shortened = record->shortened;
    copy_buffer(&copy->loss, &record->loss);
    copy_buffer(&copy->origin, &record->origin);
    if (copy->loss.failed || copy->origin.failed)
        return fail(error, "out of memory");
    return copy_node(copy, NULL, record->root, error);
}

/* The child with that turn, or else one with its first half alone. */
static Node *find_child(const Node *parent, Turn turn) {
    Node *half = NULL;
    for (Node *child = parent->child; child; child = child->sibling) {
        if (same_turn(child->turn, turn))
            return child;
        if (!half && child->half && child->turn.first == turn.first)
            half = child;
    }
    return half;
}

/* Where the whole turn is there already, the half becomes part of it. */
static Node *complete(Record *record, Node *half, Action second) {
    Turn turn = {half->turn.first, second};
    Node *whole = find_child(half->parent, turn);
    if (!whole || whole->half) {
        half->turn = turn;
        return half;
    }
    if (node_next(half->parent) == half)
        put_first(whole);
    node_move_properties(whole, half);
    node_join_comments(whole);
    remove_node(record, half);
    return whole;
}

/* `position` is the one after `parent`, and becomes the one after the turn. */
static Node *add_turn(Record *record, Node *parent, Position *position, Turn turn, Error *error) {
    Colour colour = position->mover;
    if (!turn_play(position, &turn, error))
        return NULL;
    Node *node = parent->half ? complete(record, parent, turn.first) : find_child(parent, turn);
    if (!node && !(node = record_add_node(record, parent, (PlayedTurn){colour, turn}, error)))
        return NULL;
    if (turn.second != NO_ACTION)
        node->turn = turn;
    node->half = position->phase == PHASE_SECOND;
    if (node->parent->vacant)
        put_first(node);
    return node;
}

static bool play_position(const Node *node, Position *position) {
    Turn turn = node->turn;
    return !node->parent ||
           (play_position(node->parent, position) && turn_play(position, &turn, NULL));
}

Node *record_add_turn(Record *record, Node *parent, Turn turn, Error *error) {
    Position position;
    game_start(&record->game, &position);
    play_position(parent, &position);
    Node *node = add_turn(record, parent, &position, turn, error);
    finish_edit(record);
    return node;
}

Node *record_add_line(Record *record, const Game *game, Error *error) {
    Position position;
    game_start(&record->game, &position);
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    Node *node = record->root;
    for (int i = 0; node && i < count; i++)
        node = add_turn(record, node, &position, turns[i].turn, error);
    finish_edit(record);
    return node;
}

void record_delete(Record *record, Node *node) {
    remove_node(record, node);
    finish_edit(record);
}

void record_take_back(Record *record, Node *node) {
    record->shortened |= node->loaded && !node->half;
    if (node_next(node->parent) == node)
        node->parent->ends_line = node->parent->vacant = true;
    record_delete(record, node);
}

void record_promote(Record *record, Node *node) {
    for (; node->parent; node = node->parent)
        put_first(node);
    finish_edit(record);
}

void record_set(Record *record, const char *name, const char *value) {
    Buffer line = {0};
    if (value)
        text_add_clean(&line, value);
    node_set(record->root, name, value ? buffer_text(&line) : NULL);
    record->root->properties.failed |= line.failed;
    buffer_destroy(&line);
}

const char *record_get(const Record *record, const char *name) {
    return record->root ? node_get(record->root, name) : NULL;
}

void record_set_result(Record *record, Result result) {
    record_set(record, "RE", result_text(result).text);
}

bool record_result(const Record *record, Result *result) {
    const char *noted = record_get(record, "RE");
    bool has_winner = noted && result_parse(noted, result);
    if (has_winner && result->reason != REASON_UNKNOWN)
        return true;
    Outcome outcome = position_outcome(&record->game.position);
    if (outcome.ending != END_NONE)
        *result = (Result){outcome.winner, (Reason)outcome.ending};
    return has_winner || outcome.ending != END_NONE;
}

void record_write_result(JsonWriter *json, const Record *record) {
    Result result = {0};
    bool decided = record_result(record, &result);
    json_write_result(json, decided, result);
}

bool record_lose(Record *record, const char *format, ...) {
    static const char MORE[] = "; and more";
    Buffer *loss = &record->loss;
    if (loss->length > LOSS_BYTES) {
        if (strcmp(loss->data + loss->length - strlen(MORE), MORE) != 0)
            buffer_add(loss, MORE);
        return true;
    }
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    buffer_add(loss, loss->length ? "; " : "");
    text_add_clean(loss, cause.text);
    return true;
}
