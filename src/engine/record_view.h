/* A session's record as it stands. `play` and `undo` change only the session's Game, which keeps
 * them quick and their memory flat. A view is a copy of the record, with that game merged in. */
#ifndef TZAAR_ENGINE_RECORD_VIEW_H
#define TZAAR_ENGINE_RECORD_VIEW_H

#include "record/record.h"

/* Start with `RecordView view = {0};`. Destroy its record after use, also after a failure. */
typedef struct {
    Record record;
    Node *current; /* where the game stands, or else the node before its half-played turn */
} RecordView;

/* How a game stands to the stored record. */
typedef struct {
    int node;          /* where the game stood when the record was stored */
    bool keeps_undone; /* if not, and a line ends there, what the game now lacks was taken back */
    bool trying;       /* a half-played turn is not to enter the main line */
} Anchor;

/* `stored` may be null. */
bool record_view_init(RecordView *view, const Record *stored, Anchor anchor, const Game *game,
                      Error *error);

/* Goes on by a whole legal turn, which the main line does not take up. It finishes a half turn. */
bool record_view_try(RecordView *view, PlayedTurn played, Error *error);

/* Nodes are numbered depth first, from 0 for the root. */
Node *node_successor(const Node *node);
Node *node_numbered(const Record *record, int number); /* null if there is none */
int node_number(const Record *record, const Node *node);

/* How many turns lead to it. */
int node_depth(const Node *node);
Node *node_line_end(Node *node);

#endif
