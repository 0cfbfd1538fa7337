/* SGF's syntax, whatever the game: nodes, their properties, and variations. */
#ifndef TZAAR_RECORD_SGF_SYNTAX_H
#define TZAAR_RECORD_SGF_SYNTAX_H

#include "record/sgf.h"

/* Start with `SgfCursor cursor = {.next = text};`. */
typedef struct {
    const char *next;
    char name[MAX_PROPERTY_NAME + 1]; /* in capitals */
    Buffer value;                     /* without its escapes */
    Buffer spelling;
    NodeProperty property; /* made of those, and valid until the next value */
} SgfCursor;

typedef enum { SGF_VALUE, SGF_NODE_END, SGF_BAD } SgfToken;

void sgf_cursor_destroy(SgfCursor *cursor);

/* Skips white space, and gives the next character without taking it. */
char sgf_peek(SgfCursor *cursor);

/* Steps into the node that is next, which may lack its semicolon. */
void sgf_enter_node(SgfCursor *cursor);

/* Reads the node's next value into `property`. */
SgfToken sgf_next_value(SgfCursor *cursor, Error *error);

/* Moves on to the parenthesis that closes the variation. */
void sgf_skip_variation(SgfCursor *cursor);

#endif
