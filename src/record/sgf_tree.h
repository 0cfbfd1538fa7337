/* SGF's syntax, whatever the game: the nodes of a tree's main line, and their properties. */
#ifndef TZAAR_RECORD_SGF_TREE_H
#define TZAAR_RECORD_SGF_TREE_H

#include "base/buffer.h"

enum { MAX_PROPERTY_NAME = 32 };

/* Start with `SgfCursor cursor = {.next = text};`, and destroy `value` at the end. */
typedef struct {
    const char *next;
    char name[MAX_PROPERTY_NAME + 1]; /* in capitals */
    Buffer value;                     /* without its escapes */
} SgfCursor;

typedef enum { SGF_VALUE, SGF_NODE_END, SGF_BAD } SgfToken;

/* Steps from the text's start or a node's end into the next node; false at the line's end. */
bool sgf_enter_node(SgfCursor *cursor);

/* Reads the node's next value into `name` and `value`. */
SgfToken sgf_next_value(SgfCursor *cursor, Error *error);

/* Appends "[VALUE]". */
void sgf_add_value(Buffer *out, const char *value);

#endif
