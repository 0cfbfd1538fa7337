/* A game with its variations and notes, whichever format it came from. */
#ifndef TZAAR_RECORD_RECORD_H
#define TZAAR_RECORD_RECORD_H

#include "record/node.h"
#include "record/result.h"
#include "rules/game.h"

/* More than the text of a game can hold. */
enum { MAX_NODES = 150000 };

/* Start with `Record record = {0};`, then record_init it or read into it. It may be moved. */
typedef struct {
    Game game; /* the main line, which every change to the tree keeps up to date */
    Node *root;
    int node_count;
    Buffer loss;    /* what its file held and it does not, in words for the user; mostly empty */
    Buffer origin;  /* the path that record_load read it from, or empty */
    bool shortened; /* a turn that was read from there has been taken back */
} Record;

/* Replaces all that the record held with the start and turns of `game`, which may be its own. */
bool record_init(Record *record, const Game *game, Error *error);
void record_destroy(Record *record);

/* Replaces all that `copy` held. */
bool record_copy(Record *copy, const Record *record, Error *error);

/* The game from the start up to and with `node`, one step a turn. */
void record_line(const Record *record, const Node *node, Game *game);

/* Plays a turn after `parent`, by the rules, and gives its node: the one that was there, or else a
 * new last variation, which is the main line where that had ended. The second half of a turn
 * completes `parent`, so use only the node that is returned. Null, with the cause, on failure. */
Node *record_add_turn(Record *record, Node *parent, Turn turn, Error *error);

/* Likewise for every turn of a game that has the record's start. Gives the last node. */
Node *record_add_line(Record *record, const Game *game, Error *error);

/* Adds a last child without looking at the rules or the main line, for readers that see to both. */
Node *record_add_node(Record *record, Node *parent, PlayedTurn played, Error *error);

/* Deletes a turn and all that follows it. */
void record_delete(Record *record, Node *node);

/* As record_delete, but no variation takes its place: the line ends at its parent, until
 * record_add_turn continues it. */
void record_take_back(Record *record, Node *node);

/* Makes the line through `node` the main one. Like those above, it drops the noted result if
 * the main line changes. */
void record_promote(Record *record, Node *node);

/* node_set and node_get on the root: "PW" and "PB" are the names. What record_set stores is one
 * line, even as a comment. */
void record_set(Record *record, const char *name, const char *value);
const char *record_get(const Record *record, const char *name);

void record_set_result(Record *record, Result result);

/* The result that is noted, or else the one on the board. False if neither has a winner, though
 * "RE" may then still say something, such as "Void". */
bool record_result(const Record *record, Result *result);

/* The same, as the JSON member `result`. */
void record_write_result(JsonWriter *json, const Record *record);

/* Adds to `loss`, and returns true so that reading may go on. */
bool record_lose(Record *record, const char *format, ...) PRINTF_LIKE(2);

#endif
