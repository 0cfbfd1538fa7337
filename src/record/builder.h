/* Grows a record while its text is read, in whatever format: turn by turn, the main line first. */
#ifndef TZAAR_RECORD_BUILDER_H
#define TZAAR_RECORD_BUILDER_H

#include "record/record.h"

/* Where reading has got to. A copy is a place to come back to, for a variation. */
typedef struct {
    Node *node; /* of the last turn */
    Layout layout;
    int turns;  /* that are whole */
    bool forks; /* the next turn starts a variation */
    bool is_main;
    bool ended; /* off the board */
} Branch;

typedef struct {
    Position position; /* the branch's layout, ready to play on */
    Record *record;
    Branch branch;
} Builder;

/* Empties the record, and starts at its root. */
bool builder_start(Builder *builder, Record *record, const Position *start, Error *error);

/* Plays a turn, or either half of one. */
bool builder_play(Builder *builder, Turn turn, Error *error);

/* Both fail once the game is over; the second also unless `colour` is to move. */
bool builder_check_open(const Builder *builder, Error *error);
bool builder_check_mover(const Builder *builder, Colour colour, Error *error);

/* Ends the line by a resignation or a loss on time. */
bool builder_end(Builder *builder, Result result, Error *error);

/* Goes back to an earlier place, to start a variation there. */
void builder_fork(Builder *builder, const Branch *branch);

/* Joins each turn's comments, and refuses a result that the board contradicts. */
bool builder_finish(Builder *builder, Error *error);

#endif
