/* One turn in a record's tree, and what is noted about it as SGF properties. */
#ifndef TZAAR_RECORD_NODE_H
#define TZAAR_RECORD_NODE_H

#include "base/buffer.h"
#include "rules/action.h"

/* Read the fields freely. Only the functions of record.h change the tree. */
typedef struct Node Node;
struct Node {
    Node *parent;  /* null for the root, which has no turn and describes the game */
    Node *child;   /* the first of the turns that follow */
    Node *sibling; /* the next variation: another turn in place of this one */
    Node *last_child;
    Turn turn;
    Colour colour;
    bool half;      /* the turn lacks its second action, so nothing follows */
    bool ends_line; /* the game stopped here, and even the first child is a variation */
    bool vacant;    /* only because its next turn was taken back, so another may continue it */
    bool loaded;    /* it was read from the record's origin */
    Buffer properties;
};

/* One value of a property. */
typedef struct {
    const char *name;
    const char *value;
    const char *spelling; /* null, but where SGF's `\:` has a meaning that `value` cannot show */
    bool continues;       /* a list, as the second value of XY[1][2] does */
} NodeProperty;

/* The next turn of the line that `node` is on, or null. */
static inline Node *node_next(const Node *node) {
    return node->ends_line ? NULL : node->child;
}

/* A name is capital letters, and not FF, GM, CA, SU, W or B, which the writer supplies. "C" is the
 * comment. A value may hold any bytes: it is kept as UTF-8 without control characters, but for the
 * line breaks of a comment. A null value removes the property. */
void node_set(Node *node, const char *name, const char *value);

/* Null if there is no such property. Valid until the node changes. */
const char *node_get(const Node *node, const char *name);

/* Adds a property after all others, even if the node has one of that name. False if some of its
 * bytes meant no character. */
bool node_add(Node *node, NodeProperty property);

/* Walks the properties in order, from a `cursor` of 0. */
bool node_next_property(const Node *node, size_t *cursor, NodeProperty *property);

/* Moves all properties of `from` to the end of those of `to`. */
void node_move_properties(Node *to, Node *from);

/* Makes one comment of several, with a line each. */
void node_join_comments(Node *node);

/* The node after this one, in a walk of the whole tree from its root; null after the last. */
Node *node_walk(const Node *node);

/* Whether the property is free text, whose line breaks count. */
bool is_comment(const char *name);

#endif
