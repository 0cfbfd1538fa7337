#include "engine/record_view.h"

Node *node_successor(const Node *node) {
    if (node->child)
        return node->child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

Node *node_numbered(const Record *record, int number) {
    Node *node = record->root;
    for (; node && number; number--)
        node = node_successor(node);
    return node;
}

int node_number(const Record *record, const Node *node) {
    int number = 0;
    for (const Node *other = record->root; other != node; other = node_successor(other))
        number++;
    return number;
}

int node_depth(const Node *node) {
    int depth = 0;
    for (; node->parent; node = node->parent)
        depth++;
    return depth;
}

Node *node_line_end(Node *node) {
    while (node_next(node))
        node = node_next(node);
    return node;
}

static bool begins_or_is(const Node *node, Turn turn) {
    return node->turn.first == turn.first && (node->half || node->turn.second == turn.second);
}

/* The child with that turn, or else one with its first half. */
static Node *child_for(const Node *parent, Turn turn) {
    Node *found = NULL;
    for (Node *child = parent->child; child; child = child->sibling)
        if (begins_or_is(child, turn) && (!found || found->half))
            found = child;
    return found;
}

/* Takes back what the game has undone of the line that ends at `anchor`. It stops where that line
 * begins, so undoing a variation spares the main line. */
static void revise_line(Record *record, Node *anchor, const PlayedTurn *turns, int count) {
    Node *undone = NULL;
    Node *top = anchor; /* the highest node so far that is on that line */
    int depth = node_depth(anchor);
    for (Node *node = anchor; node->parent; node = node->parent, depth--) {
        if (node_next(node) == top)
            top = node;
        if (depth > count || !begins_or_is(node, turns[depth - 1].turn))
            undone = top;
    }
    if (undone) {
        record_take_back(record, undone);
    } else if (anchor->half) {
        /* Finished in place, so that a variation with the whole turn takes its rank. */
        Action second = turns[node_depth(anchor) - 1].turn.second;
        if (second != NO_ACTION)
            record_add_turn(record, anchor, (Turn){.first = second}, NULL);
    }
}

/* Where the game leaves the tree at the end of a line, its next turn continues that line. A half
 * turn that was left there gives way, unless something is noted about it. */
static void make_way(Record *record, const PlayedTurn *turns, int count) {
    Node *node = record->root;
    for (int i = 0; i < count; i++) {
        Node *child = child_for(node, turns[i].turn);
        if (!child) {
            Node *next = node_next(node);
            if (next && next->half && !next->properties.length)
                record_take_back(record, next);
            node->vacant = node->ends_line;
            return;
        }
        node = child;
    }
}

static bool merge(RecordView *view, Anchor anchor, const Game *game, Error *error) {
    Record *record = &view->record;
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(game, turns);
    Node *node = node_numbered(record, anchor.node);
    if (!anchor.keeps_undone && !node_next(node))
        revise_line(record, node, turns, count);
    if (!anchor.trying)
        make_way(record, turns, count);

    Game whole_turns = *game;
    bool half_played = game->position.phase == PHASE_SECOND && game_undo(&whole_turns);
    node = record_add_line(record, &whole_turns, error);
    if (node && half_played) {
        Turn half = turns[count - 1].turn;
        if (child_for(node, half) || (!anchor.trying && node == node_line_end(record->root)))
            node = record_add_turn(record, node, half, error);
    }
    view->current = node;

    /* Or a later walk into a variation there would make it the line. */
    for (node = record->root; node; node = node_successor(node))
        node->vacant = false;
    return view->current != NULL;
}

bool record_view_init(RecordView *view, const Record *stored, Anchor anchor, const Game *game,
                      Error *error) {
    if (stored)
        return record_copy(&view->record, stored, error) && merge(view, anchor, game, error);
    if (!record_init(&view->record, game, error))
        return false;
    view->current = node_line_end(view->record.root);
    return true;
}

bool record_view_try(RecordView *view, PlayedTurn played, Error *error) {
    Node *parent = view->current->half ? view->current->parent : view->current;
    view->current = child_for(parent, played.turn);
    if (view->current && !view->current->half)
        return true;
    parent->ends_line |= parent == node_line_end(view->record.root);
    view->current = record_add_node(&view->record, parent, played, error);
    return view->current != NULL;
}
